"""The routes of clubs. They are internal."""
