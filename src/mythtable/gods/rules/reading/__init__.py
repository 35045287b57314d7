"""Reading the table as a card words it: counts, conditions, and whether an event is the one that it means."""
