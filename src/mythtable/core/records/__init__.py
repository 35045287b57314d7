"""Opening a record, jumping about in it, and storing it in pieces."""
