"""The course of a game: the opening hands, then each round's Initial, Battle and Final Phase.

If the setup is eventful, what would follow at once is a step in the queue instead, so that triggers can come between.
"""

from typing import Final

from mythtable.gods.cards.card import BLANK
from mythtable.gods.cards.terms import ENTITY
from mythtable.gods.rules import battlefield, faith, piles
from mythtable.gods.rules.events import tokens, triggers
from mythtable.gods.rules.followers import end_game, move_followers
from mythtable.gods.rules.hidden_cards import memory
from mythtable.gods.rules.moves import KEEP, MULLIGAN, NOTHING, GodsMove
from mythtable.gods.rules.piece import HIDDEN, RETURNED, Piece
from mythtable.gods.rules.queries import SEATS
from mythtable.gods.rules.reading import conditions, occasions
from mythtable.gods.rules.running import acts
from mythtable.gods.rules.setup import GodsSetup
from mythtable.gods.rules.state import BATTLE, FINAL, INITIAL, ISLAND, SUPPLY, GodsState, Numbers, Step

OPENING_HAND: Final = 5
PRAYER_DRAW: Final = 5
HAND_LIMIT: Final = faith.HAND_LIMIT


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
    if s.setup.eventful:
        triggers.hear_of_all(s, "round-start", (1 << s.setup.players) - 1)


def follower_die(s: GodsState, _seat: int, _: Numbers) -> tuple[int, ...]:
    return s.setup.die


def roll(s: GodsState, seat: int, _: Numbers, outcome: GodsMove) -> None:
    if s.setup.eventful:
        s.push("first-turn", seat)
        s.push("act", seat, acts.OF_THE_DIE, outcome.card, NOTHING)
    else:
        move_followers(s, "roll", seat, SUPPLY, ISLAND, outcome.card)
        _start_turn(s, s.turn)


def first_turn(s: GodsState, _seat: int, _: Numbers) -> None:
    _start_turn(s, s.turn)


def _start_turn(s: GodsState, seat: int) -> None:
    s.turn = seat
    if s.listener is not None:
        s.listener(s, "turn-start", seat, ())
    if s.setup.eventful:
        s.turn_began, s.used_in_turn = len(s.history), ()
        tokens.start_turn(s, seat)
        triggers.hear(s, occasions.of_entity(s, "turn-start", seat))


def pray(s: GodsState, seat: int) -> None:
    s.praying |= 1 << seat
    s.note("pray", seat)
    s.push("end-turn", seat)
    if s.setup.eventful:
        triggers.hear(s, [occasions.occasion(s, "pray", seat)])
        s.push("act", seat, acts.OF_PRAYER, PRAYER_DRAW, NOTHING)
    else:
        piles.start_drawing(s, seat, (PRAYER_DRAW,))


def enter_battle(s: GodsState, seat: int, card: int) -> None:
    hand = s.hands[seat]
    hand.remove(card)
    hand.face_down = card
    memory.narrow_suspects(s, seat)
    s.entities[seat] = len(s.table)
    s.table.append(Piece(HIDDEN, seat, ENTITY, seat, BLANK))
    s.battling |= 1 << seat
    s.note("place", seat)
    s.note("placed", seat, card)
    if s.setup.eventful:
        triggers.hear(s, occasions.of_entity(s, "enter-battle", seat))


def end_turn(s: GodsState, seat: int, _: Numbers = ()) -> None:
    if s.setup.eventful:
        triggers.hear(s, occasions.of_entity(s, "turn-end", seat))
        s.push("check-hand", seat)
        return
    excess = len(s.hands[seat].cards) - HAND_LIMIT
    if excess > 0:
        s.note("hand-limit", seat, excess)
        s.push("next-turn", seat)
        piles.start_discarding(s, seat, (excess,))
    else:
        next_turn(s, seat, ())


def check_hand(s: GodsState, seat: int, _: Numbers) -> None:
    s.push("next-turn", seat)
    excess = len(s.hands[seat].cards) - faith.hand_limit(s, seat)
    if excess > 0:
        s.note("hand-limit", seat, excess)
        s.push("act", seat, acts.OF_THE_HAND_LIMIT, excess, NOTHING)


def next_turn(s: GodsState, seat: int, _: Numbers) -> None:
    if s.listener is not None:
        s.listener(s, "turn-end", seat, ())
    if s.phase == BATTLE:
        _judge(s, seat)
        return
    if s.setup.eventful:
        tokens.end(s, "turn")
    following = (seat + 1) % s.setup.players
    if following != s.first:
        _start_turn(s, following)
    elif s.battling:
        _reveal(s)
    else:
        s.note("no-battle", -1)
        if s.setup.eventful:  # an effect may be waiting for the end of the round
            _final_abilities(s)
        else:
            clean_up(s, seat, ())


def _reveal(s: GodsState) -> None:
    s.phase = BATTLE
    battlers = SEATS[s.first][s.battling]
    for seat in battlers:
        hand = s.hands[seat]
        card, hand.face_down = hand.face_down, HIDDEN
        memory.revealed(s, seat, card)
        s.lay(battlefield.piece_of(s, card, ENTITY, seat), s.entities[seat])
        s.note("reveal", seat, card)
    settle_victor(s, 0, ())
    s.push("open-dispute", s.first)
    for seat in reversed(battlers):
        if s.table[s.entities[seat]].face.on_play or s.setup.eventful:
            s.push("settle-victor", seat)
            battlefield.trigger_on_play(s, s.entities[seat])
        if s.setup.eventful:
            s.push("announce", seat, s.entities[seat])
    if s.setup.eventful:
        s.turn = s.first  # from whom the triggers are ordered
        s.push("settle-victor", s.first)
        triggers.hear_of_all(s, "battle-start", s.battling)


def settle_victor(s: GodsState, _seat: int, _: Numbers) -> None:
    """The last player in has won the round, whatever happens in their final turn."""
    if s.victor < 0 and len(SEATS[0][s.battling]) == 1:
        s.victor = s.battling.bit_length() - 1
        s.note("victor", s.victor)
        if s.setup.eventful:
            triggers.hear(s, occasions.of_entity(s, "victor", s.victor))


def open_dispute(s: GodsState, _seat: int, _: Numbers) -> None:
    _pass_turn(s, s.first)


def after_play(s: GodsState, seat: int, _: Numbers) -> None:
    if s.phase == BATTLE:
        settle_victor(s, seat, ())
        if not s.battling >> seat & 1:
            end_turn(s, seat)


def _judge(s: GodsState, seat: int) -> None:
    if s.setup.eventful:
        settle_victor(s, seat, ())  # the turn's last triggers may have decided the battle
    if s.victor == seat:
        _final_phase(s)
        return
    trails = False
    if s.battling >> seat & 1:
        faiths, highest = faith.faiths(s), 0
        for total in faiths:
            highest = max(highest, total)
        s.note("stand", seat, faiths[seat], highest)
        trails = faiths[seat] < highest
    if s.setup.eventful:
        s.push("pass-turn", seat)
        if trails:
            s.push("act", seat, acts.OF_TRAILING, 0, NOTHING)
        return
    if trails:
        battlefield.defeat(s, seat)
        settle_victor(s, seat, ())
    _count_the_turn(s, seat)


def pass_turn(s: GodsState, seat: int, _: Numbers) -> None:
    tokens.end(s, "turn")
    settle_victor(s, seat, ())
    _count_the_turn(s, seat)


def _count_the_turn(s: GodsState, seat: int) -> None:
    s.quiet_turns = 0 if s.acted else s.quiet_turns + 1
    _pass_turn(s, (seat + 1) % s.setup.players)


def _pass_turn(s: GodsState, start: int) -> None:
    s.acted = False
    if s.quiet_turns >= len(SEATS[0][s.battling]):
        _final_phase(s)
    else:
        _start_turn(s, SEATS[start][s.battling][0])


def _final_phase(s: GodsState) -> None:
    if s.setup.eventful:
        tokens.end(s, "turn")
        _break_a_tie(s)
    s.phase = FINAL
    if s.victor < 0:
        s.note("tie", -1, s.island)
        if s.setup.eventful:
            triggers.hear_of_all(s, "tie", s.battling)
    _final_abilities(s)


def _break_a_tie(s: GodsState) -> None:
    favoured = SEATS[0][faith.under(s, "win-ties") & s.battling] if s.victor < 0 else ()
    if len(favoured) == 1:
        s.note("win-ties", favoured[0])
        for seat in SEATS[s.first][s.battling & ~(1 << favoured[0])]:
            battlefield.defeat(s, seat)
        settle_victor(s, favoured[0], ())


def _final_abilities(s: GodsState) -> None:
    s.phase = FINAL
    s.push("clean-up", s.first)
    if s.victor >= 0:
        s.push("collect", s.victor)
    if s.setup.eventful:
        s.turn = s.first  # from whom the triggers are ordered
        s.push("end-round", s.first)
    waiting = []
    for place, piece in enumerate(s.table):
        for rank, when, ability in piece.face.final:
            if conditions.is_due(s, when, piece.host):
                waiting.append((rank, (piece.owner - s.first) % s.setup.players, place, ability))
    waiting.sort()
    for _, _, place, ability in reversed(waiting):
        s.push("trigger", s.table[place].owner, place, ability)


def end_round(s: GodsState, _seat: int, _: Numbers) -> None:
    triggers.hear_of_all(s, "round-end", (1 << s.setup.players) - 1)


def collect(s: GodsState, seat: int, _: Numbers) -> None:
    if s.setup.eventful:
        s.push("act", seat, acts.OF_VICTORY, s.island, NOTHING)
    else:
        move_followers(s, "collect", seat, ISLAND, seat, s.island)


def clean_up(s: GodsState, _seat: int, _: Numbers) -> None:
    table, first = s.table, s.next_first if s.next_first >= 0 else (s.first + 1) % s.setup.players
    for seat, pile in enumerate(s.discards):
        if spent := [one.card for one in table if one.owner == seat and one.status != RETURNED and one.token is None]:
            s.discards[seat] = pile + tuple(spent)
    s.prayed_last = s.praying
    if s.setup.eventful:
        s.won_last, s.lost_last, s.tied_last = 1 << s.victor if s.victor >= 0 else 0, s.defeated, conditions.is_tied(s)
    used = s.used
    s.clear_round()
    if s.round < s.setup.max_rounds:
        s.round += 1
        if s.setup.eventful:
            tokens.carry_over(s, table, used)
        _begin_round(s, first)
    else:
        s.phase = FINAL
        end_game(s, tuple(seat for seat, reserve in enumerate(s.reserves) if reserve == max(s.reserves)))
