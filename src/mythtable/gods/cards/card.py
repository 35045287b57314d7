"""A card as the engine runs it: its text, compiled into short programs."""

from dataclasses import dataclass, field
from typing import Final, Literal, assert_never, get_args

from mypy_extensions import mypyc_attr

from mythtable.gods.cards.verbs import Instruction

CardType = Literal["Entity", "Accessory", "Spell"]
ENTITY: Final = "Entity"
ACCESSORY: Final = "Accessory"
SPELL: Final = "Spell"
TYPES: Final[tuple[CardType, ...]] = get_args(CardType)

FinalTiming = Literal["Victory", "Defeat", "At the end of the round"]  # in the order in which they act
Timing = Literal["On Play", "Constant", "Active", FinalTiming]
ON_PLAY: Final = "On Play"
CONSTANT: Final = "Constant"
ACTIVE: Final = "Active"
VICTORY: Final = "Victory"
DEFEAT: Final = "Defeat"
ROUND_END: Final = "At the end of the round"
TIMINGS: Final[tuple[Timing, ...]] = get_args(Timing)
AFTER_THE_BATTLE: Final[tuple[FinalTiming, ...]] = get_args(FinalTiming)

Group = Literal["", "rival", "battler", "opponent", "player", "praying"]
Extreme = Literal["", "highest", "lowest", "most", "fewest"]  # two by Faith, two by Followers
Comparison = Literal["at-least", "at-most"]

WHOLE_HAND: Final = 99  # "discard 99 cards" is the way to say that, also as the cost of an optional sentence


@dataclass(frozen=True)
class Who:
    """Players. "that" is the last one chosen. Only "each" and "chosen" have a `group`, which they range over."""

    kind: Literal["you", "wearer", "winner", "that", "each", "chosen"]
    group: Group = ""
    tag: str = ""
    extreme: Extreme = ""


YOU: Final = Who("you")
WEARER: Final = Who("wearer")  # of an Entity or a Spell: its player
THAT: Final = Who("that")
EVERYONE: Final = Who("each", "player")


def members(group: Group, you: int, everyone: int, battling: int, praying: int) -> int:
    """The seats in a group. Each set of seats is a bit mask."""
    match group:
        case "rival":
            return battling & ~you
        case "battler":
            return battling
        case "praying":
            return praying
        case "opponent":
            return everyone & ~you
        case "player" | "":
            return everyone
        case _:
            assert_never(group)


@dataclass(frozen=True)
class Which:
    """Cards on the table. "it" is the last one chosen. "each" and "chosen" mean Accessories."""

    kind: Literal["this", "it", "each", "chosen"]
    tag: str = ""
    on: Who = EVERYONE
    extreme: Extreme = ""


@dataclass(frozen=True)
class Sort:
    """A kind of card. An empty type or tag fits any."""

    type: Literal[CardType, ""] = ""
    tag: str = ""


ANY_CARD: Final = Sort()


@dataclass(frozen=True)
class Count:
    kind: Literal["graveyard", "island", "reserve", "hand", "discards", "accessories", "spells", "players"]
    who: Who = EVERYONE
    sort: Sort = ANY_CARD


@dataclass(frozen=True)
class Condition:
    kind: Literal["lead", "trail", "first", "prayed", "tag", Comparison]
    who: Who = YOU
    tag: str = ""
    count: Count | None = None  # of a comparison
    bound: int = 0


@dataclass(frozen=True)
class Effect:
    """One instruction of a program.

    A failed `if` and a declined `may` jump to `skip_to`, and so does a cost that cannot be paid. A choice has it if
    its sentence has a cost. Under Constant each effect carries its `condition`.
    """

    verb: Instruction
    who: Who = YOU
    amount: int = 0
    per: Count | None = None
    cap: int | None = None
    which: Which | None = None
    sort: Sort = ANY_CARD
    condition: Condition | None = None
    skip_to: int = 0
    at_entity: bool = False  # a choice that falls on the Entity, so that a shield stops it
    giver: Who | None = None  # in an optional sentence: this is a cost if they are the card's own player
    secret: bool = False  # a `may` whose cost can be paid or not according to hidden cards
    sentence: str = field(default="", compare=False)  # as the card words it, for a question to quote
    span: tuple[int, int] = field(default=(0, 0), compare=False)  # of that sentence in the card's text


@dataclass(frozen=True)
class Cost:
    discard: int = 0
    sacrifice: int = 0
    spend: bool = False
    uses: int = 1  # a round


@dataclass(frozen=True)
class Ability:
    when: Timing
    program: tuple[Effect, ...]
    cost: Cost = Cost()
    needs: tuple[Effect, ...] = ()  # the choices that must have a target before it can be played
    offer: int = 0  # where the sentence of "Once per round, you may" ends: its costs are needed for a use


@mypyc_attr(serializable=True)
class Face:
    """What a card does in one role: as what it is, or as an Accessory."""

    def __init__(self, abilities: tuple[Ability, ...] = (), faith: int = 0) -> None:
        self.abilities = abilities
        self.faith = faith
        self.constants = tuple(effect for one in abilities if one.when == CONSTANT for effect in one.program)
        self.actives = self.timed(ACTIVE)
        self.on_play = self.timed(ON_PLAY)
        # The Final Phase's abilities: the rank of their timing, the timing, and which ability.
        self.final = tuple(
            (rank, when, index) for rank, when in enumerate(AFTER_THE_BATTLE) for index in self.timed(when)
        )

    def timed(self, when: Timing) -> tuple[int, ...]:
        return tuple(index for index, ability in enumerate(self.abilities) if ability.when == when)


BLANK: Final = Face()


@dataclass(frozen=True, eq=False)
class Card:
    name: str
    type: CardType
    faith: int | None
    copies: int
    tags: tuple[str, ...]
    text: str
    flavor: str
    face: Face
    worn: Face | None  # None if it cannot be played as an Accessory
    tag_keys: frozenset[str]  # folded, as the programs have them
    blind: bool  # a Spell that may be cast while the Entities are face down

    def fits(self, sort: Sort) -> bool:
        return sort.type in ("", self.type) and (not sort.tag or sort.tag in self.tag_keys)
