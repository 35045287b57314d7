"""The arena: planning, playing, resuming and reporting a tournament."""
