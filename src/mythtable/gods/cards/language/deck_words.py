"""What a text may name besides the words of the grammar: tags, and the other cards of its deck."""

from typing import Final, NamedTuple

# Any deck may name these tags, which the built-in decks share. It may also name its own.
COMMON_TAGS: Final = (
    *("Angel", "Beast", "Giant", "God", "Hero", "Monster", "Orisha", "Saint"),
    *("Armour", "Curse", "Relic", "Weapon"),
)


class Listed(NamedTuple):
    """A card of the same deck, with its name and tags folded."""

    name: str
    type: str
    tags: frozenset[str]
