"""What each verb does, and what it takes to pay with it."""

from typing import assert_never

from mythtable.core.state import OVER
from mythtable.gods.cards.card import WHOLE_HAND, Effect
from mythtable.gods.cards.verbs import CompoundVerb, PlayerVerb
from mythtable.gods.rules import battlefield, faith
from mythtable.gods.rules.followers import GRAVEYARD, ISLAND, SUPPLY, move_followers
from mythtable.gods.rules.hidden_cards import memory
from mythtable.gods.rules.moves import NOTHING
from mythtable.gods.rules.piece import HIDDEN, IN_PLAY
from mythtable.gods.rules.queries import SEATS, amount, open_accessories, seats_of
from mythtable.gods.rules.state import GodsState


def resolve(s: GodsState, effect: Effect, place: int, ability: int, at: int, that: int, it: int) -> None:
    """Do what the verb says, or put the steps that will in the queue. The numbers are those of a `Frame`."""
    source, verb = s.table[place], effect.verb
    you, number, seats = source.owner, amount(s, effect, source, that), seats_of(s, effect.who, source, that)
    match verb:
        case "summon":
            move_followers(s, verb, you, SUPPLY, ISLAND, number)
        case "kill-on-island":
            move_followers(s, verb, you, ISLAND, GRAVEYARD, number)
        case "revive":
            move_followers(s, verb, you, GRAVEYARD, ISLAND, number)
        case "destroy" | "return":
            for card in _cards_meant(s, effect, place, that, it):
                battlefield.remove(s, card, verb)
        case "move":
            for card in _cards_meant(s, effect, place, that, it):
                _move(s, card, seats)
        case "draw":
            s.schedule([("start-drawing", seat, (number,)) for seat in SEATS[you][seats]])
        case "discard":
            s.schedule([("start-discarding", seat, (number,)) for seat in SEATS[you][seats]])
        case "discard-at-random":
            s.schedule([("start-losing", seat, (number,)) for seat in SEATS[you][seats]])
        case "fetch-from-deck" | "fetch-from-discards":
            s.push(verb, you, place, ability, at, that, it)
        case "replace":
            if s.battling >> you & 1:
                s.push(verb, you)
        case "if" | "may" | "choose" | "choose-card":
            raise AssertionError(f"'{verb}' steers a program, and is no verb.")
        case _:
            for seat in SEATS[you][seats]:
                if s.to_move != OVER:
                    _on_player(s, verb, effect, you, seat, number)


def _on_player(s: GodsState, verb: PlayerVerb | CompoundVerb, effect: Effect, you: int, seat: int, number: int) -> None:
    battling = s.battling >> seat & 1
    match verb:
        case "change":
            if battling:
                s.modifiers[seat] += number
                s.note(verb, seat, number)
        case "set":
            if battling:
                _set(s, seat, number)
        case "swap":
            if battling and s.battling >> you & 1 and seat != you:
                before = faith.faiths(s)
                _set(s, you, before[seat])
                _set(s, seat, before[you])
        case "silence":
            if battling:
                s.silenced |= 1 << seat
                s.note(verb, seat)
        case "shield":
            if battling:
                s.shielded |= 1 << seat
                s.note(verb, seat)
        case "destroy-entity" | "return-entity":
            # A card may reach its own player's Entity after a defeat; nothing else can.
            if s.entities[seat] != NOTHING and (battling or (seat == you and effect.who.kind in ("you", "wearer"))):
                battlefield.remove(s, s.entities[seat], "destroy" if verb == "destroy-entity" else "return")
        case "forbid-spells":
            s.no_spells |= 1 << seat
            s.note(verb, seat)
        case "forbid-accessories":
            s.no_accessories |= 1 << seat
            s.note(verb, seat)
        case "convert":
            move_followers(s, verb, seat, ISLAND, seat, number)
        case "revive-to-reserve":
            move_followers(s, verb, seat, GRAVEYARD, seat, number)
        case "kill-in-reserve":
            move_followers(s, verb, you, seat, GRAVEYARD, number)
        case "steal":
            if seat != you:
                move_followers(s, verb, you, seat, you, number)
        case "look-at-hand":
            if seat != you:
                memory.saw_hand(s, you, seat)
                s.note(verb, you, seat)
                s.note("see-hand", you, seat, *s.hands[seat].cards)
        case "look-at-entity":
            if battling and seat != you and s.hands[seat].face_down != HIDDEN:
                memory.saw_face_down(s, you, seat)
                s.note(verb, you, seat)
                s.note("see-entity", you, seat, s.hands[seat].face_down)
        case _:
            assert_never(verb)


def can_pay(s: GodsState, effect: Effect, place: int, that: int, it: int) -> bool:
    """Whether the card's player can give all that this effect takes from them. True if it is no cost."""
    source, verb = s.table[place], effect.verb
    you = source.owner
    if effect.giver is None or seats_of(s, effect.giver, source, that) != 1 << you:
        return True
    number, battling = amount(s, effect, source, that), s.battling >> you & 1 == 1
    match verb:
        case "destroy" | "return" | "move":
            if verb == "move" and not seats_of(s, effect.who, source, that) & s.battling:
                return False
            return any(s.table[card].status == IN_PLAY for card in _cards_meant(s, effect, place, that, it))
        case "discard" | "discard-at-random":
            return len(s.hands[you].cards) >= (1 if effect.amount == WHOLE_HAND and effect.per is None else number)
        case "kill-in-reserve":
            return s.reserves[you] >= number
        case "destroy-entity" | "return-entity":
            return s.entities[you] != NOTHING
        case "change":
            return faith.faiths(s)[you] >= -number
        case "silence":
            return battling and not faith.silenced(s) >> you & 1
        case "forbid-spells":
            return battling and not faith.forbidden_spells(s) >> you & 1
        case "forbid-accessories":
            return battling and not faith.forbidden_accessories(s) >> you & 1
        case "replace":
            return battling and bool(battlefield.placeable(s, you))
        case "if" | "may" | "choose" | "choose-card" | "set" | "swap" | "shield" | "look-at-hand" | "look-at-entity":
            return True
        case "summon" | "convert" | "steal" | "kill-on-island" | "revive" | "revive-to-reserve":
            return True
        case "draw" | "fetch-from-deck" | "fetch-from-discards":
            return True
        case _:
            assert_never(verb)


def _cards_meant(s: GodsState, effect: Effect, place: int, that: int, it: int) -> list[int]:
    which = effect.which
    assert which is not None
    match which.kind:
        case "each":
            return open_accessories(s, seats_of(s, which.on, s.table[place], that), which.tag)
        case "this":
            return [place]
        case "it" | "chosen":
            return [it] if it != NOTHING and s.battling >> s.table[it].owner & 1 else []
        case _:
            assert_never(which.kind)


def _move(s: GodsState, place: int, seats: int) -> None:
    piece = s.table[place]
    for seat in SEATS[0][seats & s.battling & ~(1 << piece.host)]:
        if piece.status == IN_PLAY:
            s.table[place] = piece.with_host(seat)
            s.note("move", piece.owner, piece.card, seat)


def _set(s: GodsState, seat: int, value: int) -> None:
    s.modifiers[seat] += value - faith.sums(s)[seat]
    s.note("set", seat, value)
