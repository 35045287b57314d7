"""The card language and decks: from a sheet's text to the abilities that the rules run."""
