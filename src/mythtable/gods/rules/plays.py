"""A player's own turn: what can be played, and playing it."""

from typing import Final, Literal, assert_never

from mypy_extensions import i64

from mythtable.gods.cards.card import ACTIVES, Ability
from mythtable.gods.cards.statements import Cost
from mythtable.gods.cards.terms import ACCESSORY, ENTITY, SPELL
from mythtable.gods.rules import battlefield, faith, phases, piles
from mythtable.gods.rules.abilities import costs, effects, restrictions, targets
from mythtable.gods.rules.abilities.targets import Aim
from mythtable.gods.rules.events import allowances, tokens
from mythtable.gods.rules.followers import move_followers
from mythtable.gods.rules.moves import END, NOTHING, PASS, PRAY, GodsMove
from mythtable.gods.rules.piece import Piece
from mythtable.gods.rules.queries import SEATS, is_live, seats_of
from mythtable.gods.rules.reading import frames, occasions
from mythtable.gods.rules.running.run import Run
from mythtable.gods.rules.setup import AIMED, AS_ENTITY, AS_SPELL, WHILE_BLIND, WORN
from mythtable.gods.rules.state import BATTLE, GRAVEYARD, INITIAL, GodsState, Numbers

_UNAIMED: Final = [(NOTHING, NOTHING)]


def turn_moves(s: GodsState) -> list[GodsMove]:
    seat = s.turn
    blind = s.phase == INITIAL
    if blind and not s.battling >> seat & 1:
        moves = _placings(s, seat)
        if not (s.setup.eventful and moves and restrictions.is_forbidden(s, seat, PRAY)):
            moves.append(PRAY)
        return moves
    moves = _card_moves(s, seat, piles.unplayed(s, seat))
    if not blind and s.kinds & ACTIVES:
        for place, piece in enumerate(s.table):
            if piece.face.kinds & ACTIVES and (piece.owner == seat or s.setup.eventful):
                _add_uses(s, seat, place, moves)
    if s.setup.eventful:
        moves = _allowed(s, seat, moves)
    moves.append(END)
    return moves


def _allowed(s: GodsState, seat: int, moves: list[GodsMove]) -> list[GodsMove]:
    return [
        one for one in moves if not restrictions.is_forbidden(s, seat, one) and restrictions.can_afford(s, seat, one)
    ]


def _placings(s: GodsState, seat: int) -> list[GodsMove]:
    uses, place, moves, last = s.setup.uses, s.setup.notation.place, [], NOTHING
    for card in piles.unplayed(s, seat):
        if uses[card] & AS_ENTITY and card != last:
            moves.append(place.made[card] or place[card])
            last = card
    return _allowed(s, seat, moves) if s.setup.eventful else moves


def _card_moves(s: GodsState, seat: int, playable: list[int]) -> list[GodsMove]:
    """The cards are sorted, and may repeat."""
    uses, notation = s.setup.uses, s.setup.notation
    moves: list[GodsMove] = []
    card: i64
    last: i64 = NOTHING
    castable: i64 = WHILE_BLIND if s.phase == INITIAL else AS_SPELL
    spells = []
    wearers: tuple[int, ...] | None = () if s.phase == INITIAL else None  # until an Accessory needs them
    for card in playable:
        if card == last:
            continue
        last = card
        use: i64 = uses[card]
        if use & castable:
            spells.append(card)
        elif use & WORN:
            if wearers is None:
                wearers = (
                    () if faith.forbidden_accessories(s) >> seat & 1 else SEATS[seat][targets.open_entities(s, seat)]
                )
            for wearer in wearers:
                equip = notation.equip[wearer]
                moves.append(equip.made[card] or equip[card])
    if spells and not faith.forbidden_spells(s) >> seat & 1:
        for card in spells:
            if uses[card] & AIMED:
                _add_casts(s, seat, card, moves)
            else:
                moves.append(notation.cast.made[card] or notation.cast[card])
    return moves


def _add_casts(s: GodsState, seat: int, card: int, moves: list[GodsMove]) -> None:
    face, notation = s.setup.cards[card].face, s.setup.notation
    for chosen, target in aims(s, face.abilities[face.on_play[0]], Piece(card, seat, SPELL, seat, face)):
        moves.append(notation.aimed("cast", s.table, card, chosen, target))


def _add_uses(s: GodsState, seat: int, place: int, moves: list[GodsMove]) -> None:
    piece = s.table[place]
    if not is_live(s, piece) or faith.is_silent(s, piece):
        return
    borrowed = piece.owner != seat
    for index in piece.face.actives:
        ability = piece.face.abilities[index]
        users = 1 << piece.owner if ability.who is None else seats_of(s, ability.who, piece, piece.memory)
        if not users >> seat & 1 or allowances.left(s, place, index) <= 0:
            continue
        table = costs.on_trial(s) if borrowed else s
        at = tokens.borrowed(table, place, seat) if borrowed else place
        if is_ready(table, at, index) and can_pay(table, at, index):
            for chosen, target in aims(table, ability, table.table[at]):
                moves.append(s.setup.notation.aimed("use", s.table, piece.card, chosen, target, place, index, borrowed))


def is_ready(s: GodsState, place: int, index: int) -> bool:
    piece = s.table[place]
    only_if = piece.face.abilities[index].only_if
    return only_if is None or s.holds(only_if, piece, piece.memory)


def has_enough(s: GodsState, seat: int, cost: Cost) -> bool:
    return len(s.hands[seat].cards) >= cost.discard and s.reserves[seat] >= cost.sacrifice


def can_pay(s: GodsState, place: int, index: int) -> bool:
    """Its simple costs, and those of its "you may". `restrictions` tries any other price."""
    piece = s.table[place]
    ability = piece.face.abilities[index]
    if not has_enough(s, piece.owner, ability.cost):
        return False
    if s.setup.eventful and restrictions.is_cost_prevented(s, place, index):
        return False
    has_both = ability.offer and (ability.cost.discard or ability.cost.sacrifice)
    if has_both and not costs.can_use(costs.on_trial(s), place, index, []):
        return False
    return not ability.offer or costs.can_give(s, piece.memory.moved_to(place, index), ability.offer)


def aims(s: GodsState, ability: Ability, source: Piece) -> list[Aim]:
    """The ways to play an ability. If it opens with a choice, the move makes it; later ones wait in the queue."""
    needs = ability.needs
    if not needs:
        return _UNAIMED
    first, memory = ability.program[0], source.memory
    aimed = first is needs[0] and first.verb != "replace"
    if aimed and len(needs) == 1:
        return targets.aims(s, first, source, memory)
    choices = tuple([need for need in needs if need.verb != "replace"])
    if len(choices) < len(needs) and not _placings(s, source.owner):
        return []
    if not aimed:
        return _UNAIMED if targets.can_all_be_made(s, choices, source, memory) else []
    found = targets.aims(s, first, source, memory)
    return [
        aim for aim in found if targets.can_all_be_made(s, choices[1:], source, targets.after(s, memory, first, aim))
    ]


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
            s.queue.append(("after-play", seat, ()))
            _equip(s, seat, move)
        case "cast":
            s.queue.append(("after-play", seat, ()))
            _cast(s, seat, move)
        case "use":
            s.push("after-play", seat)
            _use(s, seat, move)
        case "keep" | "mulligan" | "accept" | "decline" | "choose" | "discard" | "fetch" | "pass" | "option" | "number":
            s.refuse(move)
        case "pick" | "first" | "roll" | "draw" | "flip":
            s.refuse(move)
        case _:
            assert_never(kind)


def _announce(s: GodsState, kind: Literal["cast", "use"], seat: int, move: GodsMove) -> None:
    s.note(kind, seat, move.card, move.seat, s.table[move.target].card if move.target != NOTHING else NOTHING)


def _start(s: GodsState, seat: int, run: Run, move: GodsMove, at_once: bool = False) -> None:
    if move.seat != NOTHING or move.target != NOTHING:
        targets.choose(s, run, s.table[run.place].face.abilities[run.ability].program[0], move.seat, move.target)
    if at_once:
        effects.go_on(s, run)
    else:
        s.queue.append(("ability", seat, run.frame()))


def _equip(s: GodsState, seat: int, move: GodsMove) -> None:
    place = battlefield.put_down(s, move.card, ACCESSORY, move.seat)
    s.note("equip", seat, move.card, move.seat)
    battlefield.trigger_on_play(s, place)
    if s.setup.eventful:
        restrictions.charge(s, seat, move, place)


def _cast(s: GodsState, seat: int, move: GodsMove) -> None:
    place = battlefield.put_down(s, move.card, SPELL, seat)
    _announce(s, "cast", seat, move)
    if on_play := s.table[place].face.on_play:
        battlefield.trigger_on_play(s, place, start=1)
        _start(s, seat, Run(place, on_play[0]), move, at_once=not s.setup.eventful)  # then nothing can come between
    if s.setup.eventful:
        restrictions.charge(s, seat, move, place)


def _use(s: GodsState, seat: int, move: GodsMove) -> None:
    piece = s.table[move.source]
    cost, place = piece.face.abilities[move.ability].cost, tokens.borrowed(s, move.source, seat)
    _announce(s, "use", seat, move)
    allowances.use(s, move.source, move.ability)
    s.acted = True
    _start(
        s, seat, Run(place, move.ability) if piece.token is None else piece.memory.moved_to(place, move.ability), move
    )
    if s.setup.eventful:
        restrictions.charge(s, seat, move, place)
    move_followers(s, "sacrifice", seat, seat, GRAVEYARD, cost.sacrifice)
    if cost.spend:
        battlefield.remove(s, move.source, "spend")
    if cost.discard:
        piles.start_discarding(s, seat, (cost.discard,))


def replace_options(s: GodsState, seat: int, _: Numbers) -> list[GodsMove]:
    return _placings(s, seat) or [PASS]


def replace_entity(s: GodsState, seat: int, _: Numbers, move: GodsMove) -> None:
    if move.kind == "pass":
        battlefield.lacks_a_successor(s, seat)
        frames.report(s, short=1)
        return
    place = battlefield.replace_entity(s, seat, move.card)
    frames.report(s, card=move.card)
    battlefield.trigger_on_play(s, place)
    if s.setup.eventful:
        restrictions.charge(s, seat, move, place)


def play_options(s: GodsState, seat: int, numbers: Numbers) -> list[GodsMove]:
    """An effect plays this card, which it has shown and put in the hand. An Entity takes the place of the player's."""
    card = numbers[0]
    if s.phase > BATTLE or not s.battling >> seat & 1 or card not in piles.playable(s, seat):
        return [PASS]
    moves = _card_moves(s, seat, [card])
    replaceable = s.phase == BATTLE and faith.preventer(s, occasions.of_entity(s, "replace", seat)) is None
    if s.setup.cards[card].type == ENTITY and replaceable:
        moves.insert(0, s.setup.notation.place[card])
    run, effect = frames.resolving(s)
    if effect.on is not None:
        wearers = seats_of(s, effect.on, s.table[run.place], run)
        moves = [move for move in moves if move.kind == "equip" and wearers >> move.seat & 1]
    return _allowed(s, seat, moves) or [PASS]


def play_by_effect(s: GodsState, seat: int, _: Numbers, move: GodsMove) -> None:
    if move.kind == "pass":
        frames.report(s, short=1)
    elif move.kind == "place":
        replace_entity(s, seat, (), move)
    elif move.kind == "equip":
        _equip(s, seat, move)
    else:
        _cast(s, seat, move)
