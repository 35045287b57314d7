"""The course of a game: the opening hands, then each round's Initial, Battle and Final Phase."""

from typing import Final, assert_never

from mythtable.gods.cards.card import BLANK, ENTITY, FinalTiming
from mythtable.gods.rules import battlefield, faith, piles
from mythtable.gods.rules.followers import ISLAND, SUPPLY, end_game, move_followers
from mythtable.gods.rules.hidden_cards import memory
from mythtable.gods.rules.moves import KEEP, MULLIGAN, GodsMove
from mythtable.gods.rules.piece import HIDDEN, RETURNED, Piece
from mythtable.gods.rules.queries import SEATS
from mythtable.gods.rules.setup import GodsSetup
from mythtable.gods.rules.state import BATTLE, FINAL, INITIAL, GodsState, Numbers, Step

OPENING_HAND: Final = 5
PRAYER_DRAW: Final = 5
HAND_LIMIT: Final = 10


def opening_steps(setup: GodsSetup) -> list[Step]:
    seats = range(setup.players)
    steps: list[Step] = [("start-drawing", seat, (OPENING_HAND,)) for seat in seats]
    return [*steps, *(("mulligan", seat, ()) for seat in seats), ("first", 0, ())]


def mulligan_options(_s: GodsState, _seat: int, _: Numbers) -> list[GodsMove]:
    return [KEEP, MULLIGAN]


def mulligan(s: GodsState, seat: int, _: Numbers, move: GodsMove) -> None:
    if move.kind == "keep":
        s.note("keep", seat)
    else:
        s.note("mulligan", seat)
        hand = s.hands[seat]
        hand.cards, hand.deck, hand.glimpses = [], sorted(hand.deck + hand.cards), ()
        s.non_entities[seat] = 0
        piles.start_drawing(s, seat, (OPENING_HAND,))


def first_candidates(s: GodsState, _seat: int, _: Numbers) -> list[int]:
    named = s.setup.options["first"]
    return list(range(s.setup.players)) if named is None else [named]


def name_first(s: GodsState, _seat: int, _: Numbers, outcome: GodsMove) -> None:
    _begin_round(s, outcome.seat)


def _begin_round(s: GodsState, first: int) -> None:
    s.phase = INITIAL
    s.first = s.turn = first
    s.note("round", first, s.round)
    s.push("roll", first)


def follower_die(s: GodsState, _seat: int, _: Numbers) -> tuple[int, ...]:
    return s.setup.die


def roll(s: GodsState, seat: int, _: Numbers, outcome: GodsMove) -> None:
    move_followers(s, "roll", seat, SUPPLY, ISLAND, outcome.card)
    _start_turn(s, s.turn)


def _start_turn(s: GodsState, seat: int) -> None:
    s.turn = seat
    if s.listener is not None:
        s.listener(s, "turn-start", seat, ())


def pray(s: GodsState, seat: int) -> None:
    s.praying |= 1 << seat
    s.note("pray", seat)
    s.push("end-turn", seat)
    piles.start_drawing(s, seat, (PRAYER_DRAW,))


def enter_battle(s: GodsState, seat: int, card: int) -> None:
    hand = s.hands[seat]
    hand.cards.remove(card)
    hand.face_down = card
    memory.narrow_suspects(s, seat)
    s.entities[seat] = len(s.table)
    s.table.append(Piece(HIDDEN, seat, ENTITY, seat, BLANK))
    s.battling |= 1 << seat
    s.note("place", seat)
    s.note("placed", seat, card)


def end_turn(s: GodsState, seat: int, _: Numbers = ()) -> None:
    excess = len(s.hands[seat].cards) - HAND_LIMIT
    if excess > 0:
        s.note("hand-limit", seat, excess)
        s.push("next-turn", seat)
        piles.start_discarding(s, seat, (excess,))
    else:
        next_turn(s, seat, ())


def next_turn(s: GodsState, seat: int, _: Numbers) -> None:
    if s.listener is not None:
        s.listener(s, "turn-end", seat, ())
    following = (seat + 1) % s.setup.players
    if s.phase == BATTLE:
        _judge(s, seat, following)
    elif following != s.first:
        _start_turn(s, following)
    elif s.battling:
        _reveal(s)
    else:
        s.note("no-battle", -1)
        clean_up(s, seat, ())


def _reveal(s: GodsState) -> None:
    s.phase = BATTLE
    battlers = SEATS[s.first][s.battling]
    for seat in battlers:
        hand = s.hands[seat]
        card, hand.face_down = hand.face_down, HIDDEN
        memory.revealed(s, seat, card)
        s.table[s.entities[seat]] = battlefield.piece_of(s, card, ENTITY, seat)
        s.note("reveal", seat, card)
    settle_victor(s, 0, ())
    s.push("open-dispute", s.first)
    for seat in reversed(battlers):
        if s.table[s.entities[seat]].face.on_play:
            s.push("settle-victor", seat)
            battlefield.trigger_on_play(s, s.entities[seat])


def settle_victor(s: GodsState, _seat: int, _: Numbers) -> None:
    """The last player in has won the round, whatever happens in their final turn."""
    if s.victor < 0 and len(SEATS[0][s.battling]) == 1:
        s.victor = s.battling.bit_length() - 1
        s.note("victor", s.victor)


def open_dispute(s: GodsState, _seat: int, _: Numbers) -> None:
    _pass_turn(s, s.first)


def after_play(s: GodsState, seat: int, _: Numbers) -> None:
    if s.phase == BATTLE:
        settle_victor(s, seat, ())
        if not s.battling >> seat & 1:
            end_turn(s, seat)


def _judge(s: GodsState, seat: int, following: int) -> None:
    if s.victor == seat:
        _final_phase(s)
        return
    if s.battling >> seat & 1:
        faiths = faith.faiths(s)
        highest = max(faiths)
        s.note("stand", seat, faiths[seat], highest)
        if faiths[seat] < highest:
            battlefield.defeat(s, seat)
            settle_victor(s, seat, ())
    s.quiet_turns = 0 if s.acted else s.quiet_turns + 1
    _pass_turn(s, following)


def _pass_turn(s: GodsState, start: int) -> None:
    s.acted = False
    if s.quiet_turns >= len(SEATS[0][s.battling]):
        _final_phase(s)
    else:
        _start_turn(s, SEATS[start][s.battling][0])


def _final_phase(s: GodsState) -> None:
    s.phase = FINAL
    if s.victor < 0:
        s.note("tie", -1, s.island)
    s.push("clean-up", s.first)
    if s.victor >= 0:
        s.push("collect", s.victor)
    waiting = []
    for place, piece in enumerate(s.table):
        for rank, when, ability in piece.face.final:
            if _is_due(s, when, piece.host):
                waiting.append((rank, (piece.owner - s.first) % s.setup.players, place, ability))
    for _, _, place, ability in sorted(waiting, reverse=True):
        s.push("trigger", s.table[place].owner, place, ability)


def _is_due(s: GodsState, when: FinalTiming, host: int) -> bool:
    match when:
        case "Victory":
            return host == s.victor
        case "Defeat":
            return s.defeated >> host & 1 == 1
        case "At the end of the round":
            return True
        case _:
            assert_never(when)


def collect(s: GodsState, seat: int, _: Numbers) -> None:
    move_followers(s, "collect", seat, ISLAND, seat, s.island)


def clean_up(s: GodsState, _seat: int, _: Numbers) -> None:
    for piece in s.table:
        if piece.status != RETURNED:
            s.discards[piece.owner] += (piece.card,)
    s.prayed_last = s.praying
    s.clear_round()
    if s.round < s.setup.max_rounds:
        s.round += 1
        _begin_round(s, (s.first + 1) % s.setup.players)
    else:
        s.phase = FINAL
        end_game(s, tuple(seat for seat, reserve in enumerate(s.reserves) if reserve == max(s.reserves)))
