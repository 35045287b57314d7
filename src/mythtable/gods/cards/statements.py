"""What a card's text means, as a tree. The grammar builds it, and the compiler flattens it into programs."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Final, Literal, get_args

from mythtable.gods.cards.terms import ANY_CARD, YOU, Condition, Count, Event, Period, Sort, Which, Who
from mythtable.gods.cards.verbs import Instruction

FinalTiming = Literal["Victory", "Defeat", "At the end of the round"]  # in the order in which they act
# Notes store a timing by its place here, so new ones go last.
Timing = Literal["On Play", "Constant", "Active", FinalTiming, "Whenever", "Instead", "To play"]
ON_PLAY: Final = "On Play"
CONSTANT: Final = "Constant"
ACTIVE: Final = "Active"
VICTORY: Final = "Victory"
DEFEAT: Final = "Defeat"
ROUND_END: Final = "At the end of the round"
WHENEVER: Final = "Whenever"
INSTEAD: Final = "Instead"
TO_PLAY: Final = "To play"
TIMINGS: Final[tuple[Timing, ...]] = get_args(Timing)
AFTER_THE_BATTLE: Final[tuple[FinalTiming, ...]] = get_args(FinalTiming)

WHOLE_HAND: Final = 99  # as an amount, it means all that there are, also as a cost
OF_LOSSES: Final = "losses"  # names the options that their chooser must be able to suffer, and a choice with any
MOST_FIRINGS: Final = 10  # of one trigger or replacement in a round

# Where Followers can be.
Ground = Literal["", "supply", "island", "graveyard", "reserve"]
# Where cards can be. "deck" is anywhere in it, and shuffles it. "those" are what is left of the cards that the ability
# last dealt with, and "picked" the ones that it last sent. To send a card to "those" only shows it. "this" is its own
# card, and from "play" it is that of `which`. A card goes only to its owner's piles. Notes store a pile by its place.
Pile = Literal["", "hand", "deck", "top", "bottom", "discards", "those", "this", "play", "picked"]


@dataclass(frozen=True)
class Effect:
    """One thing to do, and one instruction of a program. verbs.py says which fields each verb reads.

    Its number is `amount`, times `per`, within `cap`. The compiler fills in the fields from `condition` on. A failed
    `if` and a declined `may` jump to `skip_to`, and so does a cost that cannot be paid. A choice has it if its sentence
    has a cost. Under Constant each effect carries its `condition`.
    """

    verb: Instruction
    who: Who = YOU
    amount: int = 0
    per: Count | None = None
    cap: int | None = None
    which: Which | None = None
    sort: Sort = ANY_CARD
    up_to: bool = False  # the one who does it chooses the number, from 0 to that
    to: Who | None = None  # a second player, whom the verb needs
    on: Who | None = None  # who may wear an Accessory that is sent into play, if not anybody
    event: Event | None = None
    name: str = ""  # folded: of a counter or a tag
    source: Ground | Pile = ""
    destination: Ground | Pile = ""
    at_random: bool = False
    timing: Timing = ON_PLAY  # of the ability that is copied
    condition: Condition | None = None
    skip_to: int = 0
    at_entity: bool = False  # a choice that falls on the Entity, so that a shield stops it
    giver: Who | None = None  # in an optional sentence or a price: this is a cost if they are the `payer`
    payer: Who = YOU
    personal: bool = False  # its number is worked out for each player on whom it falls
    slot: int = 0  # where a loop keeps its progress, or which of its ability's lasting effects begins
    secret: bool = False  # a `may` whose cost can be paid or not according to hidden cards
    sentence: str = field(default="", compare=False)  # as the card words it, for a question to quote
    span: tuple[int, int] = field(default=(0, 0), compare=False)  # of that sentence in the card's text


@dataclass(frozen=True)
class If:
    """ "If you do" and "if you can't" are the condition "did"."""

    condition: Condition
    then: Statements
    otherwise: Statements = ()


@dataclass(frozen=True)
class May:
    """An offer to one player, made only if they can give all that it takes from them. "Unless" is its `otherwise`."""

    then: Statements
    otherwise: Statements = ()
    who: Who = YOU


@dataclass(frozen=True)
class Modes:
    """ "Choose one", or from `least` to `most` different ones, which happen in the order chosen."""

    options: tuple[Sentence, ...]
    least: int = 1
    most: int = 1
    who: Who = YOU
    at_random: bool = False


@dataclass(frozen=True)
class ForEach:
    """Each of these players in turn, from you clockwise, is "that player"."""

    who: Who
    body: Statements


@dataclass(frozen=True)
class Repeat:
    times: Count
    body: Statements
    up_to: bool = False  # its body is one offer of a choice, and it ends when that is not taken


# "next-round" begins when this round ends, and "both-rounds" now. "your-next-turn" ends as that turn begins.
# The two "through" end with your next turn, or with that player's. "until-it-acts" is a trigger's: it begins when this
# round ends, and waits through any number of rounds. Notes store a duration by its place.
Duration = Literal[
    "turn", "your-next-turn", "round", "next-round", "both-rounds", "through-your-turn", "through-their-turn",
    "until-it-acts",
]  # fmt: skip


@dataclass(frozen=True)
class Lasting:
    """Abilities that go on apart from their card, and remember that player, it and that many.

    Each is a Constant, a trigger or a replacement, or acts in the Final Phase.
    """

    duration: Duration
    paragraphs: tuple[Paragraph, ...]


Statement = Effect | If | May | Modes | ForEach | Repeat | Lasting
Statements = tuple[Statement, ...]


@dataclass(frozen=True)
class Sentence:
    """One sentence, with any that only continue it, such as "Otherwise, ...". `span` is its place in the text."""

    statements: Statements
    text: str = field(default="", compare=False)
    span: tuple[int, int] = field(default=(0, 0), compare=False)


@dataclass(frozen=True)
class Cost:
    """`price` is any further cost. `uses` also limits a trigger or a replacement."""

    discard: int = 0
    sacrifice: int = 0
    spend: bool = False
    uses: int = 1
    period: Period = "round"
    price: tuple[Effect, ...] = ()


@dataclass(frozen=True)
class Paragraph:
    """One ability. "To play" has no sentences. It holds for its own card, or with `events` for those plays.

    A Constant's sentences hold only effects, under any `If`.
    """

    when: Timing
    sentences: tuple[Sentence, ...] = ()
    cost: Cost = Cost()
    only_if: Condition | None = None  # it can be played or used, or fires, only then
    events: tuple[Event, ...] = ()  # any of which a trigger or a replacement waits for
    who: Who | None = None  # who may use an Active, if not you. Under "To play", who may wear the Accessory.
    nth: int = 0  # "the first time" or "your second Spell": only that one in the cost's period, from its beginning
    also_moved: bool = False  # `who` alone may wear it, so it cannot be moved to another either
    optional: bool = False  # its heading has taken in the "you may" of its first sentence


# A card's own paragraphs, and those after "As an Accessory" if it says that.
Faces = tuple[tuple[Paragraph, ...], tuple[Paragraph, ...] | None]
