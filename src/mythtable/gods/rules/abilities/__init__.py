"""Running a card's abilities: their costs, targets and effects."""
