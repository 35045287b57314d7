"""The verbs of the card language, and all that the compiler, the checks and the bots know of each.

A verb has three more parts: its wording in grammar.lark, what it does in rules/abilities/verbs.py, and its line of
the log in text/narration.py. Once it is named here, mypy lists what is missing.
"""

from dataclasses import dataclass
from typing import Final, Literal, assert_never, get_args

# These act on each player that the card names, in turn.
PlayerVerb = Literal[
    "change", "set", "silence", "shield", "forbid-spells", "forbid-accessories", "convert", "steal", "kill-in-reserve",
    "revive-to-reserve", "look-at-hand", "look-at-entity",
]  # fmt: skip
# So do these, but they are made of other verbs, and the log tells those.
CompoundVerb = Literal["swap", "destroy-entity", "return-entity"]
# These act once, on the Island or on cards on the table.
TableVerb = Literal["summon", "kill-on-island", "revive", "destroy", "return", "move"]
# These put steps in the queue, and the rest of the ability waits for them.
WaitingVerb = Literal["draw", "discard", "discard-at-random", "fetch-from-deck", "fetch-from-discards", "replace"]
Verb = Literal[PlayerVerb, CompoundVerb, TableVerb, WaitingVerb]
# The compiler adds the instructions that steer a program.
Instruction = Literal[Verb, "if", "may", "choose", "choose-card"]

# The sort of thing that a verb does. The checks and the bots treat the verbs of one family alike.
Family = Literal[
    "faith", "disable", "guard", "ban", "remove", "gain", "steal", "summon", "kill", "draw", "discard", "fetch", "look"
]
# What a verb needs to act on. An "entity" is in the battle, while "own-or-entity" may also be the defeated Entity of
# the card's own player. A "contender" can still play cards in this round.
Target = Literal["player", "opponent", "contender", "entity", "own-or-entity", "two-entities", "face-down", "card"]

CARD: Final = 0.36  # the worth of an average card in hand, in Followers


@dataclass(frozen=True)
class Definition:
    """`faith` and `followers` are the bots' estimate of what it is worth to the player that it falls on."""

    family: Family | None  # None for the instructions that only steer
    target: Target = "player"
    faith: float = 0.0
    followers: float = 0.0
    counted: bool = False  # it takes a number, and the estimate is for each one
    subject: bool = False  # its clause starts with the player who does it
    lasting: bool = False  # it can be Constant
    loss: bool = False  # in an optional sentence, it is a cost if it falls on the card's own player
    face_up: bool = False  # it cannot be cast before the reveal


def _define(verb: Instruction) -> Definition:
    match verb:
        case "change":
            return Definition("faith", "entity", faith=1.0, counted=True, subject=True, lasting=True)
        case "set":
            return Definition("faith", "entity", faith=-2.5, face_up=True)
        case "swap":
            return Definition("faith", "two-entities", faith=-3.5, face_up=True)
        case "silence":
            return Definition("disable", "entity", faith=-1.0, lasting=True, loss=True)
        case "destroy-entity":
            return Definition("disable", "own-or-entity", faith=-7.0, loss=True, face_up=True)
        case "return-entity":
            return Definition("disable", "own-or-entity", faith=-6.0, loss=True, face_up=True)
        case "shield":
            return Definition("guard", "entity", faith=0.5, lasting=True)
        case "replace":
            return Definition("guard", "entity", faith=0.5, loss=True, face_up=True)
        case "forbid-spells" | "forbid-accessories":
            return Definition("ban", "contender", faith=-1.5, subject=True, lasting=True, loss=True)
        case "destroy":
            return Definition("remove", "card", faith=-2.0, loss=True)
        case "return":
            return Definition("remove", "card", faith=-1.5, loss=True)
        case "move":
            return Definition("remove", "card", faith=-3.0, loss=True)
        case "convert":
            return Definition("gain", followers=0.8, counted=True, subject=True)
        case "revive-to-reserve":
            return Definition("gain", followers=0.8, counted=True)
        case "steal":
            return Definition("steal", "opponent", followers=-1.3, counted=True)
        case "summon":
            return Definition("summon", followers=0.3, counted=True)
        case "revive":
            return Definition("summon", followers=0.2, counted=True)
        case "kill-on-island":
            return Definition("kill", followers=0.1, counted=True)
        case "kill-in-reserve":
            return Definition("kill", followers=-0.5, counted=True, loss=True)
        case "draw":
            return Definition("draw", followers=CARD, counted=True, subject=True)
        case "discard":
            return Definition("discard", followers=-0.6 * CARD, counted=True, subject=True, loss=True)
        case "discard-at-random":
            return Definition("discard", followers=-0.7 * CARD, counted=True, subject=True, loss=True)
        case "fetch-from-deck":
            return Definition("fetch", followers=1.2 * CARD)
        case "fetch-from-discards":
            return Definition("fetch", followers=CARD)
        case "look-at-hand":
            return Definition("look", "opponent")
        case "look-at-entity":
            return Definition("look", "face-down")
        case "if" | "may" | "choose" | "choose-card":
            return Definition(None)
        case _:
            assert_never(verb)


VERBS: Final[dict[Instruction, Definition]] = {verb: _define(verb) for verb in get_args(Instruction)}
WAITING: Final[set[Instruction]] = set(get_args(WaitingVerb))


def word_of(verb: Instruction) -> str:
    """The word by which a designer finds it on the card."""
    first = verb.split("-")[0]
    return {"change": "Faith", "forbid": "cannot"}.get(first, first)
