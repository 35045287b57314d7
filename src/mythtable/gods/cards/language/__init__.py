"""The card language: from a card's text to its paragraphs."""
