"""A card as the engine runs it: its text, compiled into short programs."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import Final

from mypy_extensions import mypyc_attr

from mythtable.core.words import fold
from mythtable.gods.cards.statements import (
    ACTIVE,
    AFTER_THE_BATTLE,
    CONSTANT,
    INSTEAD,
    ON_PLAY,
    TO_PLAY,
    WHENEVER,
    Cost,
    Duration,
    Effect,
    Paragraph,
    Timing,
)
from mythtable.gods.cards.terms import ANY_CARD, WEARER, CardType, Condition, Event, EventKind, Sort, Who
from mythtable.gods.cards.verbs import VERBS

# The bits of `Face.kinds`. The verbs that can last come first, since small numbers are the fastest.
ACTIVES: Final = 1
BITS: Final[dict[str, int]] = {
    verb: 2 << place for place, verb in enumerate(sorted(VERBS, key=lambda verb: not VERBS[verb].lasting))
}
CHANGES: Final = BITS["change"]
SHIELDS: Final = BITS["shield"]
SILENCES: Final = BITS["silence"]
CARD_SILENCES: Final = BITS["silence-card"]
SPELL_BANS: Final = BITS["forbid-spells"]
ACCESSORY_BANS: Final = BITS["forbid-accessories"]
PREVENTIONS: Final = BITS["prevent"]
BOOSTS: Final = BITS["boost"]
MULTIPLIERS: Final = BITS["multiply"]
NEGATIONS: Final = BITS["negate"]
FAITH_BOUNDS: Final = BITS["floor"] | BITS["ceiling"]


@dataclass(frozen=True)
class Ability:
    when: Timing
    program: tuple[Effect, ...]
    cost: Cost = Cost()  # noqa: RUF009 (frozen)
    needs: tuple[Effect, ...] = ()  # the choices that must have a target before it can be played
    offer: int = 0  # where the sentence of "Once per round, you may" ends: its costs are needed for a use
    written: Paragraph | None = field(default=None, compare=False)  # what it was compiled from
    price_at: int = -1  # where the program of its price begins, if it has more than the simple costs
    only_if: Condition | None = None  # these five are as in `Paragraph`
    events: tuple[Event, ...] = ()
    who: Who | None = None
    nth: int = 0
    also_moved: bool = False
    grants: tuple[Grant, ...] = ()  # the lasting effects that it can begin
    blind: bool = True  # it can act while the Entities are face down
    plain: bool = True  # it runs without the rules keeping track of events
    counted: frozenset[EventKind] = frozenset()  # the events that it needs a history of


@dataclass(frozen=True)
class Grant:
    duration: Duration
    ability: Ability


@mypyc_attr(serializable=True)
class Face:
    """What a card does in one role: as what it is, or as an Accessory. A lasting effect has one too.

    Its `path` finds it in its card: 0, or 1 for "As an Accessory", and then an ability and a grant for each level.
    """

    def __init__(self, abilities: tuple[Ability, ...] = (), faith: int = 0, path: tuple[int, ...] = (0,)) -> None:
        self.path = path
        self.abilities = abilities
        self.faith = faith
        constants = [effect for one in abilities if one.when == CONSTANT for effect in one.program]
        # The rules read these all the time, and know `WEARER` itself at a glance.
        self.constants = tuple([replace(one, who=WEARER) if one.who == WEARER else one for one in constants])
        self.actives = self.timed(ACTIVE)
        # A bit for each verb of its Constants, and one for its Actives, so that the rules look only for what is there.
        self.kinds = sum({BITS[one.verb] for one in self.constants}) | (ACTIVES if self.actives else 0)
        self.on_play = self.timed(ON_PLAY)
        self.triggers = self.timed(WHENEVER)
        self.replacements = self.timed(INSTEAD)
        self.to_play = self.timed(TO_PLAY)
        self.lasting: tuple[tuple[Face, ...], ...] = tuple(
            tuple(Face((grant.ability,), 0, (*path, index, slot)) for slot, grant in enumerate(ability.grants))
            for index, ability in enumerate(abilities)
        )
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
    printed: str = ""  # the designer's own words, which are shown in place of the text and never run

    def fits(self, sort: Sort, role: str = "") -> bool:
        """A card on the table is of the type that it was played as."""
        if sort is ANY_CARD:
            return True
        if sort.type not in ("", role or self.type) or (sort.tag and sort.tag not in self.tag_keys):
            return False
        if sort.name and sort.name != fold(self.name):
            return False
        if sort.least_faith is not None and (self.faith is None or self.faith < sort.least_faith):
            return False
        if sort.most_faith is not None and (self.faith is None or self.faith > sort.most_faith):
            return False
        if sort.but_not is not None and self.fits(sort.but_not, role):
            return False
        return not sort.either or self._fits_any(sort.either, role)

    def _fits_any(self, sorts: tuple[Sort, ...], role: str) -> bool:
        return any(self.fits(one, role) for one in sorts)

    def own_faces(self) -> list[Face]:
        return [self.face] if self.worn is None or self.worn is self.face else [self.face, self.worn]

    def all_faces(self) -> list[Face]:
        """With those of its lasting effects."""
        found = self.own_faces()
        for face in found:
            found += [lasting for grants in face.lasting for lasting in grants]
        return found

    def face_at(self, path: tuple[int, ...]) -> Face | None:
        return next((face for face in self.all_faces() if face.path == path), None)

    def abilities(self) -> list[Ability]:
        return [ability for face in self.all_faces() for ability in face.abilities]
