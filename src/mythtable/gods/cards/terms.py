"""What the words of a card can refer to: players, cards, numbers, conditions and events.

While an ability runs it remembers *that player*, *it* (a card on the table), *those cards* (the ones last drawn,
discarded, fetched, revealed or looked at), *that many* (how much the last effect or the event came to), the last roll,
and whether the last effect was done in full.
"""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Final, Literal, assert_never, get_args

CardType = Literal["Entity", "Accessory", "Spell"]
ENTITY: Final = "Entity"
ACCESSORY: Final = "Accessory"
SPELL: Final = "Spell"
TYPES: Final[tuple[CardType, ...]] = get_args(CardType)
BASE_FAITH: Final = ("new-base", "old-base")  # name the two changes that put a number in place of the printed Faith

Group = Literal["", "rival", "battler", "opponent", "player", "praying"]
Extreme = Literal["", "highest", "lowest", "most", "fewest"]  # two by Faith, two by Followers or another `measure`
Comparison = Literal["at-least", "at-most"]
Period = Literal["round", "turn", "game"]

WhoKind = Literal[
    "you", "wearer", "winner",
    "that",  # the one last chosen, whom the event is about, or whose turn it is in a `ForEach`
    "former",  # the one chosen before that. Only the compiler says this.
    "those",  # all whom this ability has chosen
    "them",  # the one who is being tested by a `where` or a `measure`, or on whom the effect is falling
    "owner",  # of it
    "host",  # whose Entity wears it
    "current",  # whose turn it is
    "first",  # the First Player
    "left", "right",  # the next of the group from you, clockwise or against it
    "each", "chosen", "random",
]  # fmt: skip


@dataclass(frozen=True)
class Who:
    """Players, or their Entities. The last five kinds range over a `group`, which the later fields narrow."""

    kind: WhoKind
    group: Group = ""
    tag: str = ""
    extreme: Extreme = ""  # "each" takes all who are level
    measure: Count | None = None  # of "most" and "fewest", if not Followers
    where: Condition | None = None
    other: bool = False  # not that player, nor one whom this ability has chosen
    chooser: Who | None = None  # if not you
    past_shields: bool = False  # no shield stops the choice
    # The words choose the Entity itself. Most verbs imply that, so two wordings of them stay equal.
    as_entity: bool = field(default=False, compare=False)
    # The Entity that the ability has just brought in. The grammar makes what is said of it depend on its coming.
    is_new: bool = field(default=False, compare=False)


YOU: Final = Who("you")
WEARER: Final = Who("wearer")  # of an Entity or a Spell: its player
THAT: Final = Who("that")
THEM: Final = Who("them")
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
class Sort:
    """A kind of card. What is left empty fits any."""

    type: Literal[CardType, ""] = ""
    tag: str = ""
    name: str = ""  # folded
    least_faith: int | None = None  # as printed
    most_faith: int | None = None
    either: tuple[Sort, ...] = ()  # it must also fit one of these
    but_not: Sort | None = None


ANY_CARD: Final = Sort()

# "last" is the latest to be played, apart from this card.
WhichKind = Literal["this", "it", "each", "chosen", "random", "last"]


@dataclass(frozen=True)
class Which:
    """Cards on the table. "it" is the one last chosen, or that the event is about."""

    kind: WhichKind
    tag: str = ""
    on: Who = EVERYONE  # an Accessory's wearer, or the player of another card
    extreme: Extreme = ""  # by the Faith that it gives
    role: Literal[CardType, ""] = ACCESSORY  # what it was played as. Empty for any.
    sort: Sort = ANY_CARD
    owner: Who = EVERYONE
    other: bool = False  # not this card, nor it
    chooser: Who | None = None  # if not you
    is_new: bool = field(default=False, compare=False)  # as in `Who`


EventKind = Literal[
    # Turns and rounds. `who` has the turn, rolls, prays, wins...
    "round-start", "roll", "pray", "enter-battle", "battle-start", "turn-start", "turn-end", "defeated", "victor",
    "tie", "round-end",
    # A card on the table. `who` played it, and `on` wears it or is aimed at. An Entity is played when it is revealed
    # or takes another's place. "leave" is any of the three before it.
    "play", "use", "destroy", "return", "spend", "leave", "move", "replace", "add-counters", "remove-counters",
    # Somebody's Entity, or the player. "choose" is about the one chosen, and about a chosen card if there is a `which`.
    "choose", "gain-faith", "lose-faith", "silence", "shield",
    # Followers. `who` does it, or for the last two has the reserve. `on` has the reserve that they are taken from.
    "summon", "convert", "steal", "kill", "sacrifice", "revive", "collect", "gain-followers", "lose-followers",
    # Hidden cards. `who` holds them, but for "look", where `on` does.
    "draw", "discard", "fetch", "shuffle", "look",
    "take",  # a card that was looked at goes into the hand, neither drawn nor shown
    # The On Play, Victory or Defeat of `which` begins. It can only be prevented.
    "trigger",
]  # fmt: skip


# These are of so many Followers, cards or counters, and "a Follower" or "a card" means each one.
ONE_BY_ONE: Final[frozenset[EventKind]] = frozenset((
    "summon", "convert", "steal", "kill", "sacrifice", "revive", "collect", "gain-followers", "lose-followers",
    "draw", "discard", "fetch", "add-counters", "remove-counters",
))  # fmt: skip


@dataclass(frozen=True)
class Event:
    """Things that can happen: a trigger waits for them, a count adds them up, and a card prevents or replaces them."""

    kind: EventKind
    who: Who = EVERYONE
    on: Who | None = None
    which: Which | None = None  # the card on the table that it is about
    sort: Sort = ANY_CARD  # of the card that is played, drawn, discarded or fetched
    by: Who | None = None  # whose card caused it
    by_sort: Sort = ANY_CARD  # of that card
    that: Literal["who", "on", "by"] = "who"  # who then is "that player"
    together: bool = False  # "one or more" fires once, and not once for each card or Follower
    same_card: bool = False  # it is about the card that the ability last dealt with, or a copy of it
    timing: str = ""  # of the ability, for "trigger"
    on_island: bool = False  # the Followers that are killed
    by_effect: bool = False  # only an effect's choice counts, and not that of a wearer for an Accessory


CountKind = Literal[
    # Added up over `who`, as `fold` says.
    "reserve", "hand", "deck", "discards", "accessories", "spells", "players", "faith", "printed-faith",
    "graveyard", "island", "round", "goal",
    "cards", "gift", "counters",  # of `which`: how many, the Faith that they give, or their counters of a `name`
    "happened",  # `event`, so far in this `period`, which is never the game
    "that-many", "roll",
    "result",  # that the ability has noted for those of `who` who have one.
    "those-cards", "their-faith",  # how many of those cards fit `sort`, and their printed Faith
    "number",  # `value`
    "sum", "difference", "product", "least", "most",  # of `parts`. A difference is never below 0.
    "divided-down", "divided-up",  # the one part by `value`
]  # fmt: skip


@dataclass(frozen=True)
class Count:
    kind: CountKind
    who: Who = EVERYONE
    sort: Sort = ANY_CARD
    fold: Literal["sum", "most", "least"] = "sum"
    different: Literal["", "name", "type", "tag"] = ""  # count cards' different names, types or tags instead
    which: Which | None = None
    name: str = ""  # folded. Empty for any counter.
    event: Event | None = None
    period: Period = "round"
    value: int = 0
    parts: tuple[Count, ...] = ()


ConditionKind = Literal[
    # True if it holds for any of `who`. To be "level" is to share the highest Faith.
    "lead", "trail", "level", "first", "tag", "turn", "battling", "praying", "defeated", "won", "silenced", "shielded",
    "wearing",  # this Accessory
    "has-result",  # the ability has noted one for them
    "prayed", "won-last", "lost-last",  # last round
    "tied", "tied-last", "before-reveal",
    Comparison,  # `count` and `bound`
    "more", "equal",  # `count` and `than`
    "odd",  # `count`
    "did",  # the last effect or offer was done in full
    "heads",
    "card",  # the card that the ability last dealt with, on the table or not, fits `sort`
    "all", "any",  # of `parts`
]  # fmt: skip


@dataclass(frozen=True)
class Condition:
    kind: ConditionKind
    who: Who = YOU
    tag: str = ""
    count: Count | None = None
    bound: int = 0
    than: Count | None = None
    sort: Sort = ANY_CARD
    parts: tuple[Condition, ...] = ()
    negated: bool = False
