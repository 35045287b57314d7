"""Other words for what the grammar says, which are tried when a sentence is refused as it stands."""
