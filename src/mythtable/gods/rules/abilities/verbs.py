"""What each verb does to the table, for those that wait for no choice and no chance."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mythtable.core.state import OVER
from mythtable.gods.cards.card import Effect
from mythtable.gods.rules import battlefield, faith
from mythtable.gods.rules.followers import GRAVEYARD, ISLAND, SUPPLY, move_followers
from mythtable.gods.rules.hidden_cards import memory
from mythtable.gods.rules.moves import NOTHING
from mythtable.gods.rules.piece import HIDDEN, IN_PLAY
from mythtable.gods.rules.queries import SEATS, amount, open_accessories, seats_of

if TYPE_CHECKING:
    from mythtable.gods.rules.state import GodsState

_ROUTES: Final = {"summon": (SUPPLY, ISLAND), "kill-on-island": (ISLAND, GRAVEYARD), "revive": (GRAVEYARD, ISLAND)}


def resolve(s: GodsState, effect: Effect, place: int, that: int, it: int) -> None:
    source, verb = s.table[place], effect.verb
    you, number = source.owner, amount(s, effect, source, that)
    if verb in _ROUTES:
        origin, destination = _ROUTES[verb]
        move_followers(s, verb, you, origin, destination, number)
        return
    seats = seats_of(s, effect.who, source, that)
    if effect.which is not None:
        for card in cards_meant(s, effect, place, that, it):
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


def cards_meant(s: GodsState, effect: Effect, place: int, that: int, it: int) -> list[int]:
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
