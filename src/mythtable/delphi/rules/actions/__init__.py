"""What a player can do with a die, an Oracle card or a god."""
