"""The verbs of the card language, and all that the compiler, the checks and the bots know of each.

A verb has four more parts: its wording in language/phrases, what it does in rules/abilities/verbs.py, its line of the
log in text/narration.py, and its plain words in text/reading. Once it is named here, mypy lists what is missing.
"""

from dataclasses import dataclass
from typing import Final, Literal, assert_never, get_args

# These act on each player that the card names, in turn.
PlayerVerb = Literal[
    "change", "set", "silence", "shield", "forbid-spells", "forbid-accessories", "look-at-hand", "look-at-entity",
    "unsilence", "expose",  # end a silence or a shield that is not Constant
    "cleanse",  # undo the changes of Faith so far: with `amount` -1 only losses, with 1 only gains, with 0 all
    "win-game",
    "take-marker",  # they are First Player next round
]  # fmt: skip
# So do these, but they are made of other verbs, and the log tells those. Faith is swapped with `to`, if not with you.
CompoundVerb = Literal["swap", "destroy-entity", "return-entity", "defeat"]
# These move Followers.
FollowerVerb = Literal[
    "summon", "convert", "steal", "kill-on-island", "kill-in-reserve", "revive", "revive-to-reserve",
    "transfer",  # from `source` to `destination`. A reserve is that of `who`, or as destination of `to`.
]  # fmt: skip
# These act on each card of `which`. Counters have a `name`.
TableVerb = Literal["destroy", "return", "spend", "move", "add-counters", "remove-counters"]
# These put steps in the queue, and the rest of the ability waits for them.
WaitingVerb = Literal["draw", "discard", "discard-at-random", "fetch-from-deck", "fetch-from-discards", "replace"]
# These deal with the hidden cards of each of `who`, which become "those cards".
HiddenVerb = Literal[
    "look-at-top", "reveal-top",  # so many cards of the deck. `to` looks, if not you.
    "reveal-until",  # from the top of the deck, until one fits `sort`
    "reveal-hand", "reveal-entity", "shuffle",
    # So many cards of a `sort` from `source` to `destination`, picked by `to` (who then sees that pile), by their
    # holder, or `at_random`. From the hand to the hand is to reveal them. To "play" is as if played from the hand.
    "send",
]  # fmt: skip
# These take another card's abilities.
CopyingVerb = Literal[
    "copy",  # you resolve the `timing` abilities of `which`, or of the Spell among those cards if there is no `which`
    "gain-abilities",  # the Entity of `who` has those of `which` too, for the round
]
# These are only ever read. Outside a Constant the compiler puts them in a `Lasting` for the round.
ConstantVerb = Literal[
    "prevent",  # `event` cannot happen
    "grant-tag",  # `name`, to the Entities of `who`
    "win-ties",  # if a tie leaves only one such player in, they win
    "hand-limit",  # that of `who` changes by the number
    "boost", "multiply",  # the Faith that `which` gives, by the number. To give none is to multiply by 0.
    "silence-card",  # `which` loses its abilities
    "negate",  # the next Spell whose casting is the `event` is spent without effect. It is always in a `Lasting`.
    "floor", "ceiling",  # no loss takes the Faith of `who` below the number, or it is never above the number
]  # fmt: skip
# These change nothing on the table themselves. They settle how the ability goes on.
SteeringVerb = Literal[
    "roll-follower-die", "roll-die", "flip-coin",  # `amount` is the other die's sides
    "note-result",  # the number is the result of `who`. One that reads those cards is noted for each of their holders.
    "keep-roll",  # the number counts as the last roll
    "choose-number",  # `who` names one from 0 to the number, which becomes "that many"
    "reveal-those",  # all see the cards last dealt with. With a `name`, only if the very last is hidden.
    "proceed",  # in a replacement: the event happens after all, with this number if it has one
]  # fmt: skip
Acting = Literal[PlayerVerb, CompoundVerb, FollowerVerb, TableVerb, WaitingVerb, HiddenVerb, CopyingVerb]
Verb = Literal[Acting, ConstantVerb, SteeringVerb]
# The compiler adds these. programs/flattening.py shows how it lays them out.
Control = Literal[
    "if", "may", "choose", "choose-card", "jump", "for-each", "next-player", "repeat", "next-time",
    "modes", "choose-option", "option", "last", "paid", "unpaid",
]  # fmt: skip
Instruction = Literal[Verb, Control]

# The sort of thing that a verb does. The checks and the bots treat the verbs of one family alike.
Family = Literal[
    "faith", "disable", "guard", "ban", "remove", "gain", "steal", "summon", "kill", "draw", "discard", "fetch", "look",
    "other",
]  # fmt: skip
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
        case "unsilence":
            return Definition("guard", "entity", faith=0.5)
        case "expose":
            return Definition("disable", "entity", faith=-0.5, loss=True)
        case "cleanse":
            return Definition("other", "entity")
        case "defeat":
            return Definition("disable", "entity", faith=-7.0, loss=True, face_up=True)
        case "win-game":
            return Definition("gain", followers=10.0)
        case "take-marker":
            return Definition("other")
        case "transfer":
            return Definition("other", counted=True, loss=True)
        case "spend":
            return Definition("remove", "card", faith=-2.0, loss=True)
        case "add-counters":
            return Definition("other", "card", counted=True)
        case "remove-counters":
            return Definition("other", "card", counted=True, loss=True)
        case "look-at-top" | "reveal-top":
            return Definition("look", counted=True)
        case "reveal-until" | "reveal-hand" | "shuffle":
            return Definition("look")
        case "reveal-entity":
            return Definition("look", "face-down")
        case "send":
            return Definition("other", counted=True, subject=True, loss=True)
        case "copy":
            return Definition("other", face_up=True)
        case "gain-abilities":
            return Definition("other", "entity", faith=1.0, face_up=True)
        case "prevent" | "negate":
            return Definition("other", lasting=True)
        case "grant-tag" | "win-ties":
            return Definition("other", "entity", lasting=True)
        case "floor" | "ceiling":
            return Definition("other", "entity", lasting=True, face_up=True)
        case "note-result" | "keep-roll":
            return Definition(None)
        case "hand-limit":
            return Definition("other", counted=True, lasting=True)
        case "boost":
            return Definition("other", "card", faith=1.0, counted=True, lasting=True)
        case "multiply" | "silence-card":
            return Definition("other", "card", lasting=True)
        case "roll-follower-die" | "roll-die" | "flip-coin" | "choose-number" | "reveal-those" | "proceed":
            return Definition(None)
        case "if" | "may" | "choose" | "choose-card" | "jump" | "for-each" | "next-player" | "repeat" | "next-time":
            return Definition(None)
        case "modes" | "choose-option" | "option" | "last" | "paid" | "unpaid":
            return Definition(None)
        case _:
            assert_never(verb)


VERBS: Final[dict[Instruction, Definition]] = {verb: _define(verb) for verb in get_args(Instruction)}
WAITING: Final[set[Instruction]] = set(get_args(WaitingVerb))
STEERING: Final[set[Instruction]] = {*get_args(SteeringVerb), *get_args(Control)}
OF_FOLLOWERS: Final[set[Instruction]] = set(get_args(FollowerVerb))
OF_CARDS: Final[set[Instruction]] = set(get_args(TableVerb))
OF_HIDDEN_CARDS: Final[set[Instruction]] = set(get_args(HiddenVerb))
_ALSO_COUNTED: Final = ("fetch-from-deck", "fetch-from-discards", "defeat", "reveal-until", "reveal-hand")
ONLY_CONSTANT: Final[set[Instruction]] = set(get_args(ConstantVerb))


def gives_a_number(verb: Instruction) -> bool:
    """Whether "that many" then means how much it came to."""
    found = VERBS[verb]
    return (
        found.counted or found.target in ("card", "own-or-entity") or verb in _ALSO_COUNTED
    ) and found.family is not None


def word_of(verb: Instruction) -> str:
    """The word by which a designer finds it on the card."""
    first = verb.split("-")[0]
    return {"change": "Faith", "forbid": "cannot", "floor": "below", "ceiling": "Faith"}.get(first, first)
