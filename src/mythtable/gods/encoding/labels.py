"""The parts of the card game's observation, and a label for each index. docs/encodings.md describes them."""

from collections.abc import Sequence
from typing import Final, get_args

from mythtable.core.abilities.encoding import Part, seats_clockwise
from mythtable.gods.cards.terms import TYPES
from mythtable.gods.encoding.catalogue import Catalogue
from mythtable.gods.rules.state import PHASES, ChoiceStep

# "turn" is a player's own turn, and the others are choices in the queue.
_PLAIN_PROMPTS: Final = (
    *("turn", "mulligan", "discard", "replace", "may", "choose", "choose-card"),
    *("fetch-from-deck", "fetch-from-discards"),
)
PROMPTS: Final = (*_PLAIN_PROMPTS, *(step for step in get_args(ChoiceStep) if step not in _PLAIN_PROMPTS))
MOST: Final = 99
_MARKS: Final = (
    *("to_move", "turn", "first", "victor", "praying", "prayed_last", "battling", "defeated"),
    *("silenced", "shielded", "no_spells", "no_accessories", "chosen_player"),
)


def labels_for(catalogue: Catalogue, players: int) -> dict[str, Sequence[str]]:
    return {
        "players": seats_clockwise(players),
        "seats": [f"seat {seat}" for seat in range(players)],
        "phases": PHASES,
        "prompts": PROMPTS if catalogue.eventful else _PLAIN_PROMPTS,
        "types": TYPES,
        "decks": catalogue.deck_names,
        "cards": catalogue.card_names,
        "accessories": catalogue.accessory_names,
    }


def parts_for(catalogue: Catalogue) -> list[Part]:
    """`observation.py` writes those before `decks` in this order."""
    copies, size = max(catalogue.copies), catalogue.largest
    return [
        Part("seat", ("seats",)),
        Part("phase", ("phases",)),
        Part("prompt", ("prompts",)),
        *(Part(name, high=100) for name in ("round", "rounds_left")),
        *(Part(name, high=MOST) for name in ("goal", "island", "graveyard")),
        Part("to_discard", high=size),
        Part("acted"),
        Part("quiet_turns", high=5),
        Part("margin", high=MOST, low=-MOST),
        Part("hand_types", ("types",), size),
        *(Part(name, ("players",)) for name in _MARKS),
        *(Part(name, ("players",), MOST) for name in ("reserve", "faith")),
        Part("modifier", ("players",), MOST, -MOST),
        *(Part(name, ("players",), size) for name in ("hand_size", "deck_size", "non_entities")),
        Part("decks", ("players", "decks")),
        *(Part(name, ("cards",), copies) for name in ("hand", "known", "unseen", "discards", "returned")),
        *(Part(name, ("cards",), copies) for name in ("in_play", "gone")),
        Part("used", ("cards",), MOST),
        *(Part(name, ("cards",)) for name in ("face_down", "asking")),
        Part("worn", ("players", "accessories")),
        Part("chosen_accessory", ("accessories",)),
    ]
