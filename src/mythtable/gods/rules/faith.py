"""Faith and the other lasting effects. They are added up whenever they are read, and never stored."""

import re
from typing import Final

from mythtable.gods.cards.card import (
    ACCESSORY_BANS,
    BITS,
    BOOSTS,
    CARD_SILENCES,
    CHANGES,
    FAITH_BOUNDS,
    MULTIPLIERS,
    PREVENTIONS,
    SHIELDS,
    SILENCES,
    SPELL_BANS,
)
from mythtable.gods.cards.statements import Effect
from mythtable.gods.cards.terms import BASE_FAITH, ENTITY, SPELL, EventKind
from mythtable.gods.cards.verbs import Verb
from mythtable.gods.rules.piece import IN_PLAY, LASTING, Piece
from mythtable.gods.rules.queries import SEATS, is_live, places_of, seats_of
from mythtable.gods.rules.reading import conditions, counts, matching, occasions
from mythtable.gods.rules.reading.counts import LARGEST_AMOUNT, Counts
from mythtable.gods.rules.running.occasion import Occasion
from mythtable.gods.rules.running.run import Run
from mythtable.gods.rules.state import GodsState

Constant = tuple[Piece, Effect]
Part = tuple[int, Piece, int]

HAND_LIMIT: Final = 10
_CROWDED: Final = 20  # cards on the table, from which it pays to remember counts
_FAITH_COUNTER: Final = re.compile(r"([+-][0-9]{1,2})( faith)?")


def faith_in_a_counter(name: str) -> int:
    """What each counter of this name gives, as a "+1 Faith counter" does."""
    found = _FAITH_COUNTER.fullmatch(name)
    return int(found[1]) if found else 0


def _memory(s: GodsState, piece: Piece, printed: bool) -> Run:
    """What gives tags or silences reads only printed tags, since it could otherwise depend on itself."""
    if not printed or not s.setup.eventful:
        return piece.memory
    run = piece.memory.copy()
    run.printed = True
    return run


def _constants(s: GodsState, verb: Verb, printed: bool = False) -> list[Constant]:
    """The Constants with this verb whose conditions hold, silenced or not."""
    found: list[Constant] = []
    bit = BITS[verb]
    if not s.kinds & bit:
        return found
    known: Counts | None = {} if len(s.table) > _CROWDED else None
    for piece in s.table:
        if piece.face.kinds & bit and is_live(s, piece):
            run = _memory(s, piece, True) if printed else piece.memory
            for effect in piece.face.constants:
                condition = effect.condition
                if effect.verb == verb and (condition is None or conditions.holds(s, condition, piece, run, known)):
                    found.append((piece, effect))
    return found


def working(s: GodsState, verb: Verb, printed: bool = False) -> list[Constant]:
    """Those that are not silenced."""
    constants = _constants(s, verb, printed)
    if constants and (s.silenced or s.kinds & (SILENCES | CARD_SILENCES)):
        seats, cards = _silences(s)
        if seats or cards:
            return [(piece, effect) for piece, effect in constants if not _is_quiet(piece, seats, cards)]
    return constants


def _is_quiet(piece: Piece, seats: int, cards: list[Piece]) -> bool:
    return seats >> piece.owner & 1 == 1 if piece.role == ENTITY else piece in cards


def _silences(s: GodsState) -> tuple[int, list[Piece]]:
    """The silenced Entities' seats, and the other silenced cards.

    Lasting silences take effect first, then those of Accessories and Spells, and then Entities'. Each rank acts
    together, so two Entities can silence each other.
    """
    seats = s.silenced
    cards: list[Piece] = []
    if not s.kinds & (SILENCES | CARD_SILENCES):
        return seats, cards
    constants = _constants(s, "silence", True)
    if s.kinds & CARD_SILENCES:
        constants += _constants(s, "silence-card", True)
    if not constants:
        return seats, cards
    guards = _constants(s, "prevent", True)
    guards = [(piece, effect) for piece, effect in guards if not _is_quiet(piece, seats, cards)]
    for rank in range(3):
        for piece, effect in [
            one for one in constants if _rank(one[0]) == rank and not _is_quiet(one[0], seats, cards)
        ]:
            run = _memory(s, piece, True)
            if effect.which is not None:
                places = places_of(s, effect.which, piece, run)
            else:
                reached = seats_of(s, effect.who, piece, run) & (s.battling | (0 if rank == 2 else s.defeated))
                places = [s.entities[seat] for seat in SEATS[0][reached] if s.entities[seat] >= 0]
                seats |= sum([1 << seat for seat in SEATS[0][reached] if s.entities[seat] < 0])
            for place in places:
                if guards and _stopper(s, guards, _by(s, occasions.of_card(s, "silence", place), piece), True):
                    continue
                if s.table[place].role == ENTITY:
                    seats |= 1 << s.table[place].owner
                else:
                    cards.append(s.table[place])
    return seats, cards


def _rank(piece: Piece) -> int:
    return 0 if piece.status == LASTING else 2 if piece.role == ENTITY else 1


def silenced(s: GodsState) -> int:
    return _silences(s)[0]


def is_silent(s: GodsState, piece: Piece) -> bool:
    if not s.kinds & CARD_SILENCES and (piece.role != ENTITY or not s.kinds & SILENCES):
        return piece.role == ENTITY and s.silenced >> piece.owner & 1 == 1
    seats, cards = _silences(s)
    return _is_quiet(piece, seats, cards)


def _by(s: GodsState, found: list[Occasion], cause: Piece) -> list[Occasion]:
    return [occasions.caused(s, one, cause) for one in found]


def _stopper(s: GodsState, guards: list[Constant], found: list[Occasion], printed: bool = False) -> Piece | None:
    for piece, effect in guards:
        for occasion in found:
            if effect.event is not None and matching.matches(
                s, effect.event, occasion, piece, _memory(s, piece, printed)
            ):
                return piece
    return None


def preventer(s: GodsState, found: list[Occasion]) -> Piece | None:
    """The card that says that one of these cannot happen."""
    return _stopper(s, working(s, "prevent"), found) if found and s.kinds & PREVENTIONS else None


def _guards(s: GodsState, kinds: tuple[EventKind, ...]) -> list[Constant]:
    if not s.kinds & PREVENTIONS:
        return []
    return [(piece, effect) for piece, effect in working(s, "prevent") if effect.event and effect.event.kind in kinds]


def under(s: GodsState, verb: Verb, seats: int = 0) -> int:
    """These seats, and those on which a Constant with this verb falls."""
    for piece, effect in working(s, verb):
        seats |= seats_of(s, effect.who, piece, piece.memory)
    return seats


def shielded(s: GodsState) -> int:
    if not s.kinds & SHIELDS:
        return s.shielded & s.battling
    guards = _guards(s, ("shield",))
    if not guards:
        return under(s, "shield", s.shielded) & s.battling
    seats = s.shielded
    for piece, effect in working(s, "shield"):
        for seat in SEATS[0][seats_of(s, effect.who, piece, piece.memory)]:
            if not _stopper(s, guards, _by(s, occasions.of_entity(s, "shield", seat), piece)):
                seats |= 1 << seat
    return seats & s.battling


def forbidden_spells(s: GodsState) -> int:
    return under(s, "forbid-spells", s.no_spells) if s.kinds & SPELL_BANS else s.no_spells


def forbidden_accessories(s: GodsState) -> int:
    return under(s, "forbid-accessories", s.no_accessories) if s.kinds & ACCESSORY_BANS else s.no_accessories


def granted(s: GodsState, tag: str) -> int:
    """The seats whose Entities are given this tag."""
    seats = 0
    for piece, effect in working(s, "grant-tag", True):
        if effect.name == tag:
            seats |= seats_of(s, effect.who, piece, _memory(s, piece, True))
    return seats


def hand_limit(s: GodsState, seat: int) -> int:
    changes = working(s, "hand-limit")
    changes = [(piece, effect) for piece, effect in changes if seats_of(s, effect.who, piece, piece.memory) >> seat & 1]
    return max(
        0, HAND_LIMIT + sum([counts.amount(s, effect, piece, piece.memory.about(seat)) for piece, effect in changes])
    )


def marks(s: GodsState) -> dict[str, int]:
    """The seats under each lasting effect, by the name of the state's field that Constants add to."""
    bans = {"no_spells": forbidden_spells(s), "no_accessories": forbidden_accessories(s)}
    return {"silenced": silenced(s), "shielded": shielded(s), **bans}


def parts(s: GodsState) -> list[Part]:
    """What each card adds to whose Faith: seat, card, amount. Modifiers come on top."""
    found: list[Part] = []
    _add_up(s, s.modifiers.copy(), found)
    if not s.setup.eventful:
        return found
    found = _altered(s, found)
    return found + _corrections(s, found) if s.kinds & FAITH_BOUNDS else found


def _bounds(s: GodsState, verb: Verb) -> list[Part]:
    """The floors or the ceilings: seat, card, Faith."""
    found: list[Part] = []
    for piece, effect in working(s, verb):
        for seat in SEATS[0][seats_of(s, effect.who, piece, piece.memory) & s.battling]:
            found.append((seat, piece, counts.amount(s, effect, piece, piece.memory.about(seat))))
    return found


def _corrections(s: GodsState, found: list[Part]) -> list[Part]:
    """A floor gives back what other parts take below it, and no more. Then a ceiling takes off what is above it."""
    totals, spared = s.modifiers.copy(), s.modifiers.copy()
    for seat, _, change in found:
        totals[seat] = totals[seat] + change
        spared[seat] = spared[seat] + max(0, change)
    corrections: list[Part] = []
    for seat, piece, floor in _bounds(s, "floor"):
        missing = min(floor, spared[seat]) - totals[seat]
        if missing > 0:
            totals[seat] = totals[seat] + missing
            corrections.append((seat, piece, missing))
    for seat, piece, ceiling in _bounds(s, "ceiling"):
        if totals[seat] > ceiling:
            corrections.append((seat, piece, ceiling - totals[seat]))
            totals[seat] = ceiling
    return corrections


def allowed(s: GodsState, seat: int, change: int) -> tuple[int, Piece | None]:
    """As much of a change as floors and ceilings let happen, and the card that cuts it short."""
    stopper: Piece | None = None
    if s.kinds & FAITH_BOUNDS:
        now, falls = sums(s)[seat], change < 0
        for whose, piece, bound in _bounds(s, "floor") if falls else _bounds(s, "ceiling"):
            room = min(0, bound - now) if falls else max(0, bound - now)
            if whose == seat and abs(room) < abs(change):
                change, stopper = room, piece
    return change, stopper


def unbounded(s: GodsState, seat: int) -> int:
    """The seat's Faith before any floor or ceiling."""
    if not s.kinds & FAITH_BOUNDS:
        return sums(s)[seat]
    found: list[Part] = []
    _add_up(s, s.modifiers.copy(), found)
    return s.modifiers[seat] + sum([change for whose, _, change in _altered(s, found) if whose == seat])


def _add_up(s: GodsState, totals: list[int], found: list[Part] | None) -> None:
    """Add what the cards give, before any card alters that, to the totals. Its parts are listed only if wanted."""
    for piece in s.table:
        if piece.face.faith and piece.status == IN_PLAY:
            totals[piece.host] = totals[piece.host] + piece.face.faith  # compiled, += on an item is a slow call
            if found is not None:
                found.append((piece.host, piece, piece.face.faith))
    if not s.kinds & CHANGES:
        return
    known: Counts | None = {} if len(s.table) > _CROWDED else None
    changes = working(s, "change")
    for piece, effect in changes:
        change = effect.amount
        if effect.per is not None and not effect.personal:
            change = counts.amount(s, effect, piece, piece.memory, known)
        for seat in SEATS[0][seats_of(s, effect.who, piece, piece.memory) & s.battling]:
            if effect.name in BASE_FAITH and _last_base(s, changes, effect.name, seat) is not piece:
                continue
            if effect.personal:
                change = counts.amount(s, effect, piece, piece.memory.about(seat), known)
            totals[seat] = totals[seat] + change
            if found is not None:
                found.append((seat, piece, change))


def _last_base(s: GodsState, changes: list[Constant], name: str, seat: int) -> Piece | None:
    """Of the cards that give this seat's Entity another base Faith, only the last played counts."""
    for piece, effect in reversed(changes):
        if effect.name == name and seats_of(s, effect.who, piece, piece.memory) >> seat & 1:
            return piece
    return None


def _altered(s: GodsState, found: list[Part]) -> list[Part]:
    """With counters, with what other cards make of these gifts, and without the changes that cannot happen."""
    for piece in s.table:
        for name, number in piece.counters if piece.status == IN_PLAY else ():
            if each := faith_in_a_counter(name):
                found.append((piece.host, piece, each * number))
    if s.kinds & BOOSTS:
        for piece, change in _for_each_card(s, "boost"):
            # A Spell that gives nothing while it lies on the table has no gift to add to.
            if piece.role != SPELL or any(one is piece and seat == piece.host for seat, one, _ in found):
                found.append((piece.host, piece, change))
    if s.kinds & MULTIPLIERS:
        for piece, factor in _for_each_card(s, "multiply"):
            found = [
                (seat, one, _times(n, factor) if one is piece and seat == one.host else n) for seat, one, n in found
            ]
    guards = _guards(s, ("gain-faith", "lose-faith"))
    if not guards:
        return found
    kept = [(one.host, one, one.face.faith) for one in s.table if one.role == ENTITY]
    return [
        (seat, piece, change)
        for seat, piece, change in found
        if (seat, piece, change) in kept or not _stopper(s, guards, _by(s, occasions.of_faith(s, seat, change), piece))
    ]


def _times(number: int, factor: int) -> int:
    return max(-LARGEST_AMOUNT, min(LARGEST_AMOUNT, number * factor))


def _for_each_card(s: GodsState, verb: Verb) -> list[tuple[Piece, int]]:
    """Each card in play on which a Constant with this verb falls, and its number."""
    found = []
    for piece, effect in working(s, verb):
        assert effect.which is not None
        for place in places_of(s, effect.which, piece, piece.memory):
            card = s.table[place]
            if card.status == IN_PLAY:
                found.append((card, counts.amount(s, effect, piece, piece.memory.about(card.host))))
    return found


def given_by(s: GodsState, spell: Piece, change: int) -> int:
    """What a Spell's gift of Faith comes to, once other cards have changed it."""
    if change > 0 and s.kinds & BOOSTS:
        change = max(0, change + sum([more for piece, more in _for_each_card(s, "boost") if piece is spell]))
    if change > 0 and s.kinds & MULTIPLIERS:
        for piece, factor in _for_each_card(s, "multiply"):
            change = _times(change, factor) if piece is spell else change
    return change


def gifts(s: GodsState, places: list[int]) -> list[int]:
    """The Faith that each of these cards gives to the Entity that it lies with."""
    given: dict[Piece, int] = {}
    for seat, piece, change in parts(s):
        if seat == piece.host:
            given[piece] = given.get(piece, 0) + change
    return [given.get(s.table[place], 0) for place in places]


def sums(s: GodsState) -> list[int]:
    """Each seat's Faith before the floor at 0."""
    totals = s.modifiers.copy()
    if s.setup.eventful:
        for seat, _, change in parts(s):
            totals[seat] += change
    else:
        _add_up(s, totals, None)
    return totals


def faiths(s: GodsState) -> list[int]:
    """Each seat's Faith. It is 0 for those who are not in the battle."""
    totals = sums(s)
    for seat, total in enumerate(totals):
        if total < 0 or not s.battling >> seat & 1:
            totals[seat] = 0
    return totals


def margin(s: GodsState, seat: int) -> int:
    """How far the player is above the best rival. With no rival, they lead."""
    return conditions.margin(s, seat)
