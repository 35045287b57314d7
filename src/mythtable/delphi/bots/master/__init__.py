"""`master`: a search of the whole turn over a learned estimate of the turns still needed."""
