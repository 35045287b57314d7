"""What designers keep on the server: decks, drafts and pictures."""
