"""Running an ability.

Its progress is a frame in the queue: the card's place, which ability, the next instruction, and the seat
and the card that were last chosen.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mythtable.core.state import OVER
from mythtable.gods import battlefield, faith, memory, piles, targets
from mythtable.gods.cards import TIMINGS, Effect
from mythtable.gods.followers import GRAVEYARD, ISLAND, SUPPLY, move_followers
from mythtable.gods.moves import ACCEPT, DECLINE, NOTHING, GodsMove
from mythtable.gods.piece import HIDDEN, IN_PLAY, Piece
from mythtable.gods.table import SEATS, amount, open_accessories, seats_of

if TYPE_CHECKING:
    from mythtable.gods.state import GodsState

    Frame = tuple[int, ...]

_ASKING: Final = ("may", "choose", "choose-card")
_FETCHING: Final = ("fetch-from-deck", "fetch-from-discards")
_QUEUED: Final = {"draw": "start-drawing", "discard": "start-discarding", "discard-at-random": "start-losing"}
_ROUTES: Final = {"summon": (SUPPLY, ISLAND), "kill-on-island": (ISLAND, GRAVEYARD), "revive": (GRAVEYARD, ISLAND)}


def trigger(s: GodsState, seat: int, numbers: tuple[int, ...]) -> None:
    """Start an ability that has waited for its moment, unless its card has gone or been silenced."""
    place, ability = numbers
    piece = s.table[place]
    if piece.status == IN_PLAY and not faith.is_silent(s, piece):
        s.note("trigger", seat, piece.card, TIMINGS.index(piece.face.abilities[ability].when))
        run(s, seat, (place, ability, 0, NOTHING, NOTHING))


def run(s: GodsState, seat: int, frame: Frame) -> None:
    """Go on until the ability ends, or must wait for a choice or for chance."""
    place, ability, at, that, it = frame
    program = s.table[place].face.abilities[ability].program
    while at < len(program) and s.to_move != OVER:
        effect = program[at]
        verb = effect.verb
        if effect.condition is not None:
            at = at + 1 if faith.holds(s, effect.condition, s.table[place], that) else effect.skip_to
            continue
        if verb in _ASKING:
            s.push(verb, seat, place, ability, at, that, it)
            return
        at += 1
        if verb in _QUEUED or verb in _FETCHING or verb == "replace":
            if at < len(program):
                s.push("ability", seat, place, ability, at, that, it)
            _queue(s, effect, place, (place, ability, at - 1, that, it))
            return
        _resolve(s, effect, place, that, it)


def _queue(s: GodsState, effect: Effect, place: int, frame: Frame) -> None:
    source, that = s.table[place], frame[3]
    if effect.verb in _QUEUED:
        count = amount(s, effect, source, that)
        seats = SEATS[source.owner][seats_of(s, effect.who, source, that)]
        s.schedule([(_QUEUED[effect.verb], seat, (count,)) for seat in seats])
    elif effect.verb in _FETCHING:
        s.push(effect.verb, source.owner, *frame)
    elif s.battling >> source.owner & 1:
        s.push("replace", source.owner)


def _resolve(s: GodsState, effect: Effect, place: int, that: int, it: int) -> None:
    source, verb = s.table[place], effect.verb
    you, number = source.owner, amount(s, effect, source, that)
    if verb in _ROUTES:
        origin, destination = _ROUTES[verb]
        move_followers(s, verb, you, origin, destination, number)
        return
    seats = seats_of(s, effect.who, source, that)
    if effect.which is not None:
        for card in _cards(s, effect, place, that, it):
            if verb == "move":
                _move(s, card, seats)
            else:
                battlefield.remove(s, card, verb)
        return
    # A card may reach its own player's Entity after a defeat; nothing else can.
    own = effect.who.kind in ("you", "wearer") and seats == 1 << you
    for seat in SEATS[you][seats]:
        if s.to_move == OVER:
            return
        if verb in ("destroy-entity", "return-entity"):
            if s.entities[seat] != NOTHING and (own or s.battling >> seat & 1):
                battlefield.remove(s, s.entities[seat], verb.removesuffix("-entity"))
        elif not _on_player(s, verb, you, seat, number) and s.battling >> seat & 1:
            _on_entity(s, verb, you, seat, number)


def _cards(s: GodsState, effect: Effect, place: int, that: int, it: int) -> list[int]:
    which = effect.which
    assert which is not None
    if which.kind == "each":
        return open_accessories(s, seats_of(s, which.on, s.table[place], that), which.tag)
    if which.kind == "this":
        return [place]
    return [it] if it != NOTHING and s.battling >> s.table[it].owner & 1 else []


def _move(s: GodsState, place: int, seats: int) -> None:
    piece = s.table[place]
    for seat in SEATS[0][seats & s.battling & ~(1 << piece.host)]:
        if piece.status == IN_PLAY:
            s.table[place] = piece.with_host(seat)
            s.note("move", piece.owner, piece.card, seat)


def _on_player(s: GodsState, verb: str, you: int, seat: int, number: int) -> bool:
    """Resolve a verb that needs no Entity. False if it is not one of them."""
    if verb == "convert":
        move_followers(s, verb, seat, ISLAND, seat, number)
    elif verb == "revive-to-reserve":
        move_followers(s, verb, seat, GRAVEYARD, seat, number)
    elif verb == "kill-in-reserve":
        move_followers(s, verb, you, seat, GRAVEYARD, number)
    elif verb == "steal":
        if seat != you:
            move_followers(s, verb, you, seat, you, number)
    elif verb == "forbid-spells":
        s.no_spells |= 1 << seat
        s.note(verb, seat)
    elif verb == "forbid-accessories":
        s.no_accessories |= 1 << seat
        s.note(verb, seat)
    elif verb == "look-at-hand":
        if seat != you:
            memory.saw_hand(s, you, seat)
            s.note(verb, you, seat)
            s.note("see-hand", you, seat, *s.hands[seat].cards)
    else:
        return False
    return True


def _on_entity(s: GodsState, verb: str, you: int, seat: int, number: int) -> None:
    if verb == "change":
        _change(s, seat, number)
    elif verb == "set":
        _set(s, seat, number)
    elif verb == "swap":
        if s.battling >> you & 1 and seat != you:
            before = faith.faiths(s)
            _set(s, you, before[seat])
            _set(s, seat, before[you])
    elif verb == "silence":
        s.silenced |= 1 << seat
        s.note(verb, seat)
    elif verb == "shield":
        s.shielded |= 1 << seat
        s.note(verb, seat)
    elif seat != you and s.hands[seat].face_down != HIDDEN:
        memory.saw_face_down(s, you, seat)
        s.note(verb, you, seat)
        s.note("see-entity", you, seat, s.hands[seat].face_down)


def _change(s: GodsState, seat: int, change: int) -> None:
    s.modifiers[seat] += change
    s.note("change", seat, change)


def _set(s: GodsState, seat: int, value: int) -> None:
    s.modifiers[seat] += value - faith.sums(s)[seat]
    s.note("set", seat, value)


def instruction(s: GodsState, frame: Frame) -> tuple[Piece, Effect]:
    piece = s.table[frame[0]]
    return piece, piece.face.abilities[frame[1]].program[frame[2]]


def may_options(_s: GodsState, _seat: int, _: Frame) -> list[GodsMove]:
    return [ACCEPT, DECLINE]


def answer_may(s: GodsState, seat: int, frame: Frame, move: GodsMove) -> None:
    place, ability, at, that, it = frame
    if move.kind == "decline":
        s.note("decline", seat, s.table[place].card)
    run(s, seat, (place, ability, at + 1 if move.kind == "accept" else instruction(s, frame)[1].skip_to, that, it))


def seat_options(s: GodsState, _seat: int, frame: Frame) -> list[GodsMove]:
    source, choice = instruction(s, frame)
    seats = targets.choosable_seats(s, choice, source, frame[4])
    return [s.setup.notation.aimed("choose", s.table, NOTHING, seat, NOTHING) for seat in seats] or [DECLINE]


def choose_seat(s: GodsState, seat: int, frame: Frame, move: GodsMove) -> None:
    place, ability, at, _, it = frame
    run(s, seat, (place, ability, at + 1, move.seat, it))


def card_options(s: GodsState, _seat: int, frame: Frame) -> list[GodsMove]:
    source, choice = instruction(s, frame)
    places = targets.choosable_cards(s, choice, source, frame[3])
    return [s.setup.notation.aimed("choose", s.table, NOTHING, NOTHING, place) for place in places] or [DECLINE]


def choose_card(s: GodsState, seat: int, frame: Frame, move: GodsMove) -> None:
    place, ability, at, that, _ = frame
    run(s, seat, (place, ability, at + 1, that, move.target))


def start_discarding(s: GodsState, seat: int, numbers: tuple[int, ...]) -> None:
    piles.start_discarding(s, seat, numbers[0], "discard")


def start_losing(s: GodsState, seat: int, numbers: tuple[int, ...]) -> None:
    piles.start_discarding(s, seat, numbers[0], "discard-at-random")
