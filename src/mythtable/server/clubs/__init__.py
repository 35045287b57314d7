"""What members and organisers do in a club, and what they are shown."""
