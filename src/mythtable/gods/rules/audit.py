"""What must hold in any state. A position that breaks one of these is refused."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import Final, assert_never

from mythtable.core.messages import tr
from mythtable.gods.cards.own_words import name_of
from mythtable.gods.cards.terms import ACCESSORY, ENTITY, SPELL
from mythtable.gods.rules.abilities import fitting
from mythtable.gods.rules.hidden_cards import secrets
from mythtable.gods.rules.piece import COPY, HIDDEN, IN_PLAY, RETURNED
from mythtable.gods.rules.queries import SEATS
from mythtable.gods.rules.state import BATTLE, COURSE, FINAL, INITIAL, SETUP, GodsState, Step

# In each phase, the orders in which the queue can hold its steps, with abilities' own work left out.
_COURSES: Final = {
    SETUP: "(mulligan )*first ",
    INITIAL: "(roll |first-turn |after-play |resume |end-turn |check-hand |next-turn )?",
    BATTLE: "(after-play |resume |check-hand |next-turn |pass-turn |(settle-victor )*open-dispute )?",
    FINAL: "(end-round )?(collect )?clean-up ",
}
_OF_A_TURN: Final = ("after-play", "resume", "end-turn", "check-hand", "next-turn", "pass-turn")


def audit(s: GodsState) -> Iterator[str]:
    """Each fault. Those that the position editor can lead to are sentences for a player, and the rest are phrases."""
    for seat in range(s.setup.players):
        yield from _player(s, seat)
    if s.over != bool(s.winners) or (s.over and s.queue) or len(set(s.winners)) < len(s.winners):
        yield "the winners do not fit whether the game is over"
    if not s.over:
        yield from _course(s)
    for depth, step in enumerate(reversed(s.queue)):
        if not _fits(s, step, depth):
            yield f"the queue's step '{step[0]}' does not fit the table"
    if not all(fitting.is_a_waiting_trigger(s, frame) for frame in s.waiting) or (s.over and s.waiting):
        yield "a waiting trigger does not fit the table"
    for piece in s.table:
        if token := piece.token:
            is_card = token.origin < 0 or s.table[token.origin].token is None
            shaped = piece.role == SPELL or (piece.role == ENTITY and piece.status == COPY and token.origin >= 0)
            if not (is_card and shaped and fitting.remembers_what_there_is(s, token.memory)):
                yield f"the token of {s.setup.cards[piece.card].name} does not fit the table"


def _player(s: GodsState, seat: int) -> Iterator[str]:
    hand, cards, who = s.hands[seat], s.setup.cards, s.setup.seat_names[seat]
    face_down = [hand.face_down] * (hand.face_down != HIDDEN)
    own = [piece for piece in s.table if piece.owner == seat and piece.token is None]
    on_table = [piece.card for piece in own if piece.status != RETURNED and piece.card != HIDDEN]
    found = Counter([*hand.cards, *hand.deck, *s.discards[seat], *face_down, *on_table])
    for card in dict.fromkeys(s.setup.full_decks[seat]):
        if found[card] != cards[card].copies:
            facts = {"who": who, "found": found[card], "card": name_of(cards[card]), "copies": cards[card].copies}
            yield tr("{who} has {found} of {card}, and the deck has {copies}.", **facts)
    battling, placed = s.battling >> seat & 1, s.entities[seat] >= 0
    hidden = [piece.status for piece in s.table if piece.owner == seat and piece.card == HIDDEN]
    if hidden != [IN_PLAY] * len(face_down) or bool(face_down) != (s.phase == INITIAL and battling):
        yield f"{who} must have a face-down Entity exactly while waiting for the battle"
    if face_down and cards[hand.face_down].type != ENTITY:
        yield f"{who} has a face-down card that is no Entity"
    if battling + (s.praying >> seat & 1) + (s.defeated >> seat & 1) > 1 or (battling and not placed):
        yield f"{who} cannot be both praying, battling or defeated, nor battle without an Entity"
    if s.reserves[seat] >= s.setup.goal and not s.over:
        yield tr("{who} has reached the goal of {goal}, which ends the game.", who=who, goal=s.setup.goal)
    if s.non_entities[seat] > sum(cards[card].type != ENTITY for card in hand.cards):
        yield f"{who} holds fewer cards that are no Entity than is known"
    if Counter(card for card in s.returned if s.setup.owners[card] == seat) - Counter(hand.cards):
        yield f"{who} does not hold a card that was returned to the hand"
    yield from (f"{who} {fault}" for fault in secrets.faults(s.setup, seat, hand))


def _course(s: GodsState) -> Iterator[str]:
    steps = [step for step in reversed(s.queue) if step[0] in COURSE]
    if not re.fullmatch(_COURSES[s.phase], "".join(f"{kind} " for kind, _, _ in steps)) or (s.queue and not steps):
        yield "the queue does not fit the phase"
    if any(kind in _OF_A_TURN and seat != s.turn for kind, seat, _ in steps):
        yield "the queue ends another player's turn"
    if (s.first < 0) != (s.phase == SETUP) or (s.phase == SETUP and (s.table or s.praying or s.defeated)):
        yield "the First Player, the table and the players' choices come after the setup"
    elif s.victor >= 0 and (s.phase < BATTLE or s.battling & ~(1 << s.victor)):
        yield "the round has a victor before the battle is decided"
    elif s.phase == INITIAL:
        order = SEATS[s.first][(1 << s.setup.players) - 1]
        done, chosen = order[: order.index(s.turn)], SEATS[s.first][s.battling | s.praying]
        step = steps[0][0] if steps else "resume"
        possible = (
            [done, (*done, s.turn)]
            if step == "resume"
            else [()]
            if step in ("roll", "first-turn")
            else [(*done, s.turn)]
        )
        if chosen not in possible or len(chosen) < len(done) or s.defeated:
            yield tr(
                "In the Initial Phase, players choose in order from the First Player. Those before {who} are praying "
                "or in the battle, those after have yet to choose, and nobody is defeated.",
                who=s.setup.seat_names[s.turn],
            )
        goes_on = step in ("after-play", "resume")
        if s.praying >> s.turn & 1 and goes_on:
            yield tr("Prayer ends a turn, so it cannot still be the turn of {who}.", who=s.setup.seat_names[s.turn])
        if any(piece.role == ACCESSORY for piece in s.table):
            yield tr("No Accessory is played before the Battle Phase.")
    elif s.phase == BATTLE and not s.queue and not s.battling >> s.turn & 1:
        yield tr("{who} is not in the battle, and so has no turn in it.", who=s.setup.seat_names[s.turn])


def _fits(s: GodsState, step: Step, depth: int) -> bool:
    kind, seat, numbers = step
    hand, under = s.hands[seat], s.queue[: len(s.queue) - 1 - depth] if s.setup.eventful else []
    match kind:
        case "start-drawing" | "start-discarding" | "start-losing":
            return len(numbers) == 1 and numbers[0] >= 0
        case "draw" | "discard" | "discard-at-random":
            most = len(hand.deck) + len(s.discards[seat]) if kind == "draw" else len(hand.cards)
            return len(numbers) == 1 and depth == 0 and 0 < numbers[0] <= most
        case "replace":
            return depth == 0 and s.phase >= BATTLE and s.battling >> seat & 1 == 1
        case "trigger" | "ability" | "may" | "choose" | "choose-card" | "fetch-from-deck" | "fetch-from-discards":
            return fitting.fits_a_card(s, step, under)
        case "replacing" | "choose-option" | "choose-number" | "chance":
            return fitting.fits_a_card(s, step, under)
        case "act":
            return fitting.fits_an_act(s, seat, numbers, under)
        case "look-at-deck" | "uncover" | "start-sending" | "send" | "pick" | "pick-at-random" | "shuffle":
            return fitting.fits_hidden_cards(s, step, under, depth == 0)
        case "announce":
            is_card = len(numbers) == 1 and 0 <= numbers[0] < len(s.table) and s.table[numbers[0]].token is None
            return (
                is_card
                and s.phase == BATTLE
                and (s.table[numbers[0]].owner, s.table[numbers[0]].role) == (seat, ENTITY)
            )
        case "play":
            return len(numbers) == 1 and s.setup.eventful and numbers[0] in s.setup.full_decks[seat]
        case "first-turn" | "resume" | "check-hand" | "pass-turn" | "end-round":
            return not numbers and s.setup.eventful
        case "mulligan" | "first" | "roll" | "after-play" | "end-turn" | "next-turn":
            return not numbers
        case "settle-victor" | "open-dispute" | "collect" | "clean-up":
            return not numbers
        case _:
            assert_never(kind)
