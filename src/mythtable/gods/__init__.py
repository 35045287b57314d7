"""Battle of the Gods."""
