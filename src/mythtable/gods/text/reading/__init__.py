"""A card said back in plain words, from its parsed meaning, so that its designer sees what the engine will do."""
