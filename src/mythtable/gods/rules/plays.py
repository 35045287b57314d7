"""A player's own turn: what can be played, and playing it."""

from typing import Final, Literal, assert_never

from mythtable.gods.cards.card import ACCESSORY, SPELL, Ability, Cost
from mythtable.gods.rules import battlefield, faith, phases, piles
from mythtable.gods.rules.abilities import costs, targets
from mythtable.gods.rules.followers import GRAVEYARD, move_followers
from mythtable.gods.rules.moves import END, NOTHING, PRAY, GodsMove
from mythtable.gods.rules.piece import Piece
from mythtable.gods.rules.queries import SEATS, is_live
from mythtable.gods.rules.state import INITIAL, GodsState

# The seat and the card on the table that a play is aimed at.
Aim = tuple[int, int]
_UNAIMED: Final = [(NOTHING, NOTHING)]


def turn_moves(s: GodsState) -> list[GodsMove]:
    seat, cards, notation = s.turn, s.setup.cards, s.setup.notation
    blind = s.phase == INITIAL
    moves: list[GodsMove] = []
    if blind and not s.battling >> seat & 1:
        for card in battlefield.placeable(s, seat):
            moves.append(notation.place[card])
        moves.append(PRAY)
        return moves
    worn, spells = [], []
    for card in piles.playable(s, seat):
        printed = cards[card]
        if printed.blind if blind else printed.type == SPELL:
            spells.append(card)
        elif printed.worn is not None and not blind:
            worn.append(card)
    if worn and not faith.forbidden_accessories(s) >> seat & 1:
        wearers = SEATS[seat][targets.open_entities(s, seat)]
        for card in worn:
            for wearer in wearers:
                moves.append(notation.equip[wearer][card])
    if spells and not faith.forbidden_spells(s) >> seat & 1:
        for card in spells:
            face = cards[card].face
            if face.on_play and face.abilities[face.on_play[0]].needs:
                for chosen, target in aims(s, face.abilities[face.on_play[0]], Piece(card, seat, SPELL, seat, face)):
                    moves.append(notation.aimed("cast", s.table, card, chosen, target))
            else:
                moves.append(notation.cast[card])
    if not blind:
        for place, piece in enumerate(s.table):
            if piece.face.actives and piece.owner == seat:
                _add_uses(s, place, moves)
    moves.append(END)
    return moves


def _add_uses(s: GodsState, place: int, moves: list[GodsMove]) -> None:
    piece = s.table[place]
    if not is_live(s, piece) or faith.is_silent(s, piece):
        return
    for index in piece.face.actives:
        ability = piece.face.abilities[index]
        if s.used.count((place, index)) < ability.cost.uses and can_pay(s, place, index):
            for seat, target in aims(s, ability, piece):
                moves.append(s.setup.notation.aimed("use", s.table, piece.card, seat, target, place, index))


def has_enough(s: GodsState, seat: int, cost: Cost) -> bool:
    return len(s.hands[seat].cards) >= cost.discard and s.reserves[seat] >= cost.sacrifice


def can_pay(s: GodsState, place: int, index: int) -> bool:
    ability = s.table[place].face.abilities[index]
    if not has_enough(s, s.table[place].owner, ability.cost):
        return False
    return not ability.offer or costs.can_give(s, (place, index, 0, NOTHING, NOTHING), ability.offer)


def aims(s: GodsState, ability: Ability, source: Piece) -> list[Aim]:
    """The ways to play an ability. If it opens with a choice, the move makes it; later ones wait in the queue."""
    if not ability.needs:
        return _UNAIMED
    first = ability.program[0]
    if first.verb == "choose":
        found = [(seat, NOTHING) for seat in targets.choosable_seats(s, first, source, NOTHING)]
    elif first.verb == "choose-card":
        found = [(NOTHING, place) for place in targets.choosable_cards(s, first, source, NOTHING)]
    else:
        return _UNAIMED if _has_targets(s, ability, 0, source, NOTHING, NOTHING) else []
    if len(ability.needs) == 1:
        return found
    return [(that, it) for that, it in found if _has_targets(s, ability, 1, source, that, it)]


def _has_targets(s: GodsState, ability: Ability, start: int, source: Piece, that: int, it: int) -> bool:
    """Whether the ability's choices from this one on could all be made, as the table stands."""
    reachable = {(that, it)}
    for need in ability.needs[start:]:
        if need.verb == "choose":
            reachable = {(seat, it) for _, it in reachable for seat in targets.choosable_seats(s, need, source, it)}
        elif need.verb == "choose-card":
            reachable = {(that, it) for that, _ in reachable for it in targets.choosable_cards(s, need, source, that)}
        elif not battlefield.placeable(s, source.owner):
            return False
    return bool(reachable)


def play(s: GodsState, move: GodsMove) -> None:
    seat, kind = s.turn, move.kind
    match kind:
        case "end":
            phases.end_turn(s, seat)
        case "place":
            phases.enter_battle(s, seat, move.card)
        case "pray":
            phases.pray(s, seat)
        case "equip":
            s.push("after-play", seat)
            place = battlefield.put_down(s, move.card, ACCESSORY, move.seat)
            s.note(kind, seat, move.card, move.seat)
            battlefield.trigger_on_play(s, place)
        case "cast":
            _cast(s, seat, move)
        case "use":
            _announce(s, kind, seat, move)
            _use(s, seat, move)
        case "keep" | "mulligan" | "accept" | "decline" | "choose" | "discard" | "fetch" | "pass":
            s.refuse(move)
        case "first" | "roll" | "draw":
            s.refuse(move)
        case _:
            assert_never(kind)


def _announce(s: GodsState, kind: Literal["cast", "use"], seat: int, move: GodsMove) -> None:
    s.push("after-play", seat)
    s.note(kind, seat, move.card, move.seat, s.table[move.target].card if move.target != NOTHING else NOTHING)


def _start(s: GodsState, seat: int, place: int, ability: int, move: GodsMove) -> None:
    aimed = move.seat != NOTHING or move.target != NOTHING
    s.push("ability", seat, place, ability, 1 if aimed else 0, move.seat, move.target)


def _cast(s: GodsState, seat: int, move: GodsMove) -> None:
    place = battlefield.put_down(s, move.card, SPELL, seat)
    _announce(s, "cast", seat, move)
    if on_play := s.table[place].face.on_play:
        battlefield.trigger_on_play(s, place, start=1)
        _start(s, seat, place, on_play[0], move)


def _use(s: GodsState, seat: int, move: GodsMove) -> None:
    cost = s.table[move.source].face.abilities[move.ability].cost
    s.used += ((move.source, move.ability),)
    s.acted = True
    _start(s, seat, move.source, move.ability, move)
    move_followers(s, "sacrifice", seat, seat, GRAVEYARD, cost.sacrifice)
    if cost.spend:
        battlefield.remove(s, move.source, "spend")
    if cost.discard:
        piles.start_discarding(s, seat, (cost.discard,))
