"""Tokens on the table, for abilities that go on apart from their card: lasting effects and copies."""

from typing import Final, get_args

from mythtable.gods.cards.card import Face
from mythtable.gods.cards.statements import Duration, Effect
from mythtable.gods.cards.terms import SPELL, CardType
from mythtable.gods.cards.verbs import VERBS
from mythtable.gods.rules.piece import LASTING, NEXT_ROUND, PASSING, Piece, Status, Token
from mythtable.gods.rules.queries import place_of_it, place_of_this
from mythtable.gods.rules.reading import conditions, counts
from mythtable.gods.rules.running.run import Run
from mythtable.gods.rules.state import COURSE, FINAL, GodsState

DURATIONS: Final[tuple[Duration, ...]] = get_args(Duration)
_THROUGH_A_TURN: Final[tuple[Duration, ...]] = ("through-your-turn", "through-their-turn")
MOST_TOKENS: Final = 100  # beyond them nothing more lasts or is copied in this round, so that every round ends


def add(
    s: GodsState, card: int, owner: int, role: CardType, host: int, face: Face, status: Status, token: Token
) -> int:
    """Returns its place."""
    cards = s.setup.cards
    alike = [one for one in s.table if one.token and one.owner == owner and cards[one.card].name == cards[card].name]
    piece = Piece(card, owner, role, host, face, len(alike) + 1, status)
    piece.token, piece.memory = token, token.memory
    return s.lay(piece)


def has_room(s: GodsState) -> bool:
    return len([piece for piece in s.table if piece.token is not None]) < MOST_TOKENS


def passing(s: GodsState, card: int, owner: int, host: int, face: Face, origin: int, copied: bool = False) -> int:
    """The place from which this player runs an ability of a card that is another's, or not on the table."""
    for place, piece in enumerate(s.table):
        token = piece.token
        same = piece.status == PASSING and (piece.card, piece.owner, piece.host) == (card, owner, host)
        if token and same and (piece.face.path, token.origin, token.copied) == (face.path, origin, copied):
            return place
    return add(s, card, owner, SPELL, host, face, PASSING, Token(origin, copied=copied))


def borrowed(s: GodsState, place: int, seat: int) -> int:
    """Where "you" on this card is that seat."""
    piece = s.table[place]
    if piece.owner == seat:
        return place
    copied = piece.token is not None and piece.token.copied
    return passing(s, piece.card, seat, piece.host, piece.face, place_of_this(s, piece), copied)


def begin(s: GodsState, run: Run, last: Effect) -> bool:
    """Start a lasting effect, which remembers what its ability does."""
    source = s.table[run.place]
    if not has_room(s):
        return False
    ability = source.face.abilities[run.ability]
    if place_of_it(s, run) < 0 and any(_is_about_it(one) for one in ability.grants[last.slot].ability.program):
        return False  # there was no card to choose
    until = ability.grants[last.slot].duration
    if until == "through-their-turn" and run.that < 0:
        return False  # there was no player to choose
    memory = run.moved_to(-1, -1)
    memory.cards, memory.them = (), -1
    if last.per is not None:
        memory.many = counts.amount(s, last, source, run)
    token = Token(place_of_this(s, source), until, memory, source.token is not None and source.token.copied)
    face = source.face.lasting[run.ability][last.slot]
    status: Status = NEXT_ROUND if until in ("next-round", "until-it-acts") else LASTING
    place = add(s, source.card, source.owner, SPELL, source.host, face, status, token)
    if s.phase == FINAL:
        _join_the_final_phase(s, place)
    if run.at == 0 or ability.program[run.at - 1].verb != "last":
        s.note("last", source.owner, source.card, DURATIONS.index(until))
    return True


def _is_about_it(effect: Effect) -> bool:
    which = effect.which if effect.event is None else effect.event.which
    return VERBS[effect.verb].lasting and which is not None and which.kind == "it"


def _join_the_final_phase(s: GodsState, place: int) -> None:
    """It was not there when the phase's abilities were put in order, so it acts after them."""
    piece = s.table[place]
    depth = len([step for step in s.queue if step[0] in COURSE])
    for _, when, ability in piece.face.final:
        if conditions.is_due(s, when, piece.host):
            s.queue.insert(depth, ("trigger", piece.owner, (place, ability)))


def end(s: GodsState, until: Duration, owners: int = 31) -> None:
    for place, piece in enumerate(s.table):
        token = piece.token
        if token is not None and piece.status == LASTING and token.until == until and owners >> piece.owner & 1:
            s.table[place] = piece.with_status(PASSING)


def start_turn(s: GodsState, seat: int) -> None:
    """What lasts until this turn ends now, and what lasts through it will end with it."""
    end(s, "your-next-turn", 1 << seat)
    for place, piece in enumerate(s.table):
        token = piece.token
        if token is not None and piece.status == LASTING and token.until in _THROUGH_A_TURN:
            whose = piece.owner if token.until == "through-your-turn" else token.memory.that
            if whose == seat:
                ending = piece.with_status(LASTING)
                ending.token = Token(token.origin, "turn", token.memory, token.copied)
                s.table[place] = ending


def carry_over(s: GodsState, table: list[Piece], used: tuple[tuple[int, int], ...]) -> None:
    """Bring what outlasts a round from its table to the new one. The cards that it knew of have gone."""
    for place, piece in enumerate(table):
        token = piece.token
        if token is not None and token.until == "until-it-acts" and (place, 0) in used:
            continue
        if token is not None and piece.status in (LASTING, NEXT_ROUND) and token.until not in ("turn", "round"):
            memory = token.memory.copy()
            memory.it = -1
            goes_on = token.until in ("your-next-turn", "until-it-acts") or token.until in _THROUGH_A_TURN
            carried = Token(-1, token.until if goes_on else "round", memory, token.copied)
            add(s, piece.card, piece.owner, SPELL, piece.host, piece.face, LASTING, carried)
