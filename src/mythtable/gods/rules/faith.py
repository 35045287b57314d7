"""Faith and the other lasting effects. They are added up whenever they are read, and never stored."""

from typing import assert_never

from mythtable.gods.cards.card import ENTITY, Condition, Effect
from mythtable.gods.cards.verbs import Verb
from mythtable.gods.rules import queries
from mythtable.gods.rules.piece import IN_PLAY, Piece
from mythtable.gods.rules.queries import SEATS, Counts, is_live, seats_of
from mythtable.gods.rules.state import GodsState

Constant = tuple[Piece, Effect]


def _constants(s: GodsState, verb: Verb) -> list[Constant]:
    """The Constants with this verb whose conditions hold, silenced or not."""
    found = []
    known: Counts = {}
    for piece in s.table:
        for effect in piece.face.constants:
            if (
                effect.verb == verb
                and is_live(s, piece)
                and (effect.condition is None or holds(s, effect.condition, piece, -1, known))
            ):
                found.append((piece, effect))
    return found


def silenced(s: GodsState) -> int:
    """Entities' Constant silences take effect together, after all others, so two can silence each other."""
    seats = s.silenced
    constants = _constants(s, "silence")
    for piece, effect in constants:
        if piece.role != ENTITY:
            seats |= seats_of(s, effect.who, piece, -1) & (s.battling | s.defeated)
    otherwise = seats
    for piece, effect in constants:
        if piece.role == ENTITY and not otherwise >> piece.owner & 1:
            seats |= seats_of(s, effect.who, piece, -1) & s.battling
    return seats


def is_silent(s: GodsState, piece: Piece) -> bool:
    return piece.role == ENTITY and silenced(s) >> piece.owner & 1 == 1


def _unsilenced(s: GodsState, constants: list[Constant]) -> list[Constant]:
    if constants and (quiet := silenced(s)):
        return [(piece, effect) for piece, effect in constants if piece.role != ENTITY or not quiet >> piece.owner & 1]
    return constants


def _under(s: GodsState, verb: Verb, seats: int) -> int:
    if constants := _constants(s, verb):
        for piece, effect in _unsilenced(s, constants):
            seats |= seats_of(s, effect.who, piece, -1)
    return seats


def shielded(s: GodsState) -> int:
    return _under(s, "shield", s.shielded) & s.battling


def forbidden_spells(s: GodsState) -> int:
    return _under(s, "forbid-spells", s.no_spells)


def forbidden_accessories(s: GodsState) -> int:
    return _under(s, "forbid-accessories", s.no_accessories)


def marks(s: GodsState) -> dict[str, int]:
    """The seats under each lasting effect, by the name of the state's field that Constants add to."""
    bans = {"no_spells": forbidden_spells(s), "no_accessories": forbidden_accessories(s)}
    return {"silenced": silenced(s), "shielded": shielded(s), **bans}


def parts(s: GodsState) -> list[tuple[int, Piece, int]]:
    """What each card adds to whose Faith: seat, card, amount. Modifiers come on top."""
    found = []
    for piece in s.table:
        if piece.face.faith and piece.status == IN_PLAY:
            found.append((piece.host, piece, piece.face.faith))
    known: Counts = {}
    for piece, effect in _unsilenced(s, _constants(s, "change")):
        change = queries.amount(s, effect, piece, -1, known)
        for seat in SEATS[0][seats_of(s, effect.who, piece, -1) & s.battling]:
            found.append((seat, piece, change))
    return found


def sums(s: GodsState) -> list[int]:
    """Each seat's Faith before the floor at 0."""
    totals = s.modifiers.copy()
    for seat, _, change in parts(s):
        totals[seat] += change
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
    faith = faiths(s)
    return faith[seat] - max((faith[rival] for rival in SEATS[0][s.battling & ~(1 << seat)]), default=-1)


def holds(s: GodsState, condition: Condition, source: Piece, that: int, known: Counts | None = None) -> bool:
    """No Constant may ask who leads or trails, so adding up Faith never needs Faith."""
    kind = condition.kind
    if kind == "at-least" or kind == "at-most":
        assert condition.count is not None
        found = queries.count(s, condition.count, source, that, known)
        return found >= condition.bound if kind == "at-least" else found <= condition.bound
    seats = seats_of(s, condition.who, source, that)
    match kind:
        case "first":
            return seats == 1 << s.first
        case "prayed":
            return seats & s.prayed_last != 0
        case "tag":
            return any(queries.has_tag(s, seat, condition.tag) for seat in SEATS[0][seats])
        case "lead":
            return any(margin(s, seat) > 0 for seat in SEATS[0][seats & s.battling])
        case "trail":
            return any(margin(s, seat) < 0 for seat in SEATS[0][seats & s.battling])
        case _:
            assert_never(kind)
