"""What must hold in any state. A position that breaks one of these is refused."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import Final, assert_never

from mythtable.gods.cards.card import ACCESSORY, CONSTANT, ENTITY, SPELL
from mythtable.gods.cards.compiler import spares_entities
from mythtable.gods.rules.piece import HIDDEN, IN_PLAY, RETURNED
from mythtable.gods.rules.queries import SEATS
from mythtable.gods.rules.state import BATTLE, FINAL, INITIAL, SETUP, GodsState, Step, StepKind

# The steps of the game's own course. The others are the work of abilities, draws and discards.
_COURSE: Final[set[StepKind]] = {
    *("mulligan", "first", "roll", "after-play", "end-turn", "next-turn"),
    *("settle-victor", "open-dispute", "collect", "clean-up"),
}
# In each phase, the orders in which the queue can hold its steps, with abilities' own work left out.
_COURSES: Final = {
    SETUP: "(mulligan )*first ",
    INITIAL: "(roll |after-play |end-turn |next-turn )?",
    BATTLE: "(after-play |next-turn |(settle-victor )*open-dispute )?",
    FINAL: "(collect )?clean-up ",
}


def audit(s: GodsState) -> Iterator[str]:
    """Each fault, as a phrase."""
    for seat, name in enumerate(s.setup.seat_names):
        yield from (f"{name} {fault}" for fault in _player(s, seat))
    if s.over != bool(s.winners) or (s.over and s.queue) or len(set(s.winners)) < len(s.winners):
        yield "the winners do not fit whether the game is over"
    if not s.over:
        yield from _course(s)
    for depth, step in enumerate(reversed(s.queue)):
        if not _fits(s, step, depth):
            yield f"the queue's step '{step[0]}' does not fit the table"


def _player(s: GodsState, seat: int) -> Iterator[str]:
    hand, cards = s.hands[seat], s.setup.cards
    face_down = [hand.face_down] * (hand.face_down != HIDDEN)
    on_table = [p.card for p in s.table if p.owner == seat and p.status != RETURNED and p.card != HIDDEN]
    found = Counter([*hand.cards, *hand.deck, *s.discards[seat], *face_down, *on_table])
    for card in dict.fromkeys(s.setup.full_decks[seat]):
        if found[card] != cards[card].copies:
            yield f"has {found[card]} of {cards[card].name}, and the deck has {cards[card].copies}"
    battling, placed = s.battling >> seat & 1, s.entities[seat] >= 0
    hidden = [piece.status for piece in s.table if piece.owner == seat and piece.card == HIDDEN]
    if hidden != [IN_PLAY] * len(face_down) or bool(face_down) != (s.phase == INITIAL and battling):
        yield "must have a face-down Entity exactly while waiting for the battle"
    if face_down and cards[hand.face_down].type != ENTITY:
        yield "has a face-down card that is no Entity"
    if battling + (s.praying >> seat & 1) + (s.defeated >> seat & 1) > 1 or (battling and not placed):
        yield "cannot be both praying, battling or defeated, nor battle without an Entity"
    if s.reserves[seat] >= s.setup.goal and not s.over:
        yield "has reached the goal, yet the game goes on"
    if s.non_entities[seat] > sum(cards[card].type != ENTITY for card in hand.cards):
        yield "holds fewer cards that are no Entity than is known"
    if Counter(card for card in s.returned if s.setup.owners[card] == seat) - Counter(hand.cards):
        yield "does not hold a card that was returned to the hand"
    for held, beside, suspects in hand.glimpses:
        untrue = Counter(held) - Counter(hand.cards + face_down) or Counter(beside) - Counter(hand.cards)
        if untrue or (suspects and hand.face_down not in suspects) or (beside and not face_down):
            yield "was seen with a card that is not there"


def _course(s: GodsState) -> Iterator[str]:
    steps = [step for step in reversed(s.queue) if step[0] in _COURSE]
    if not re.fullmatch(_COURSES[s.phase], "".join(f"{kind} " for kind, _, _ in steps)) or (s.queue and not steps):
        yield "the queue does not fit the phase"
    if any(kind in ("after-play", "end-turn", "next-turn") and seat != s.turn for kind, seat, _ in steps):
        yield "the queue ends another player's turn"
    if (s.first < 0) != (s.phase == SETUP) or (s.phase == SETUP and (s.table or s.praying or s.defeated)):
        yield "the First Player, the table and the players' choices come after the setup"
    elif s.victor >= 0 and (s.phase < BATTLE or s.battling & ~(1 << s.victor)):
        yield "the round has a victor before the battle is decided"
    elif s.phase == INITIAL:
        order = SEATS[s.first][(1 << s.setup.players) - 1]
        done, chosen = order[: order.index(s.turn)], SEATS[s.first][s.battling | s.praying]
        fitting = [done, (*done, s.turn)] if not steps else [()] if steps[0][0] == "roll" else [(*done, s.turn)]
        if chosen not in fitting or len(chosen) < len(done) or s.defeated:
            yield "the players' choices do not fit whose turn it is"
        goes_on = not steps or steps[0][0] == "after-play"
        if (s.praying >> s.turn & 1 and goes_on) or any(p.role == ACCESSORY for p in s.table):
            yield "Prayer and the Initial Phase allow no such play"
    elif s.phase == BATTLE and not s.queue and not s.battling >> s.turn & 1:
        yield "it is the turn of a player who is not in the battle"


def _fits(s: GodsState, step: Step, depth: int) -> bool:
    kind, seat, numbers = step
    hand = s.hands[seat]
    match kind:
        case "start-drawing" | "start-discarding" | "start-losing":
            return len(numbers) == 1 and numbers[0] >= 0
        case "draw" | "discard" | "discard-at-random":
            most = len(hand.deck) + len(s.discards[seat]) if kind == "draw" else len(hand.cards)
            return len(numbers) == 1 and depth == 0 and 0 < numbers[0] <= most
        case "replace":
            return depth == 0 and s.phase >= BATTLE and s.battling >> seat & 1 == 1
        case "trigger" | "ability" | "may" | "choose" | "choose-card" | "fetch-from-deck" | "fetch-from-discards":
            return _fits_a_card(s, step)
        case "mulligan" | "first" | "roll" | "after-play" | "end-turn" | "next-turn":
            return not numbers
        case "settle-victor" | "open-dispute" | "collect" | "clean-up":
            return not numbers
        case _:
            assert_never(kind)


def _fits_a_card(s: GodsState, step: Step) -> bool:
    kind, seat, numbers = step
    if len(numbers) != (2 if kind == "trigger" else 5) or not 0 <= numbers[0] < len(s.table):
        return False
    piece = s.table[numbers[0]]
    if piece.owner != seat or not 0 <= numbers[1] < len(piece.face.abilities):
        return False
    abilities = piece.face.abilities
    ability = abilities[numbers[1]]
    if ability.when == CONSTANT or (s.phase == INITIAL and not (piece.role == SPELL and spares_entities(abilities))):
        return False
    if kind == "trigger":
        return True
    at, that, it = numbers[2:]
    if not 0 <= at <= len(ability.program) or that >= s.setup.players or it >= len(s.table):
        return False
    if it >= 0 and s.table[it].role != ACCESSORY:
        return False
    return kind == "ability" or (at < len(ability.program) and ability.program[at].verb == kind)
