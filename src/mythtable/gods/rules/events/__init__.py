"""What listens to events and what outlasts its card: triggers, prevention, replacement and tokens."""
