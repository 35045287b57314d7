"""The routes of the study board. They are internal."""
