"""Triggers hear an event as it happens, and wait until the card or ability that caused it has resolved whole."""

from typing import Final

from mythtable.core.state import OVER
from mythtable.gods.cards.card import Ability
from mythtable.gods.cards.statements import AFTER_THE_BATTLE, MOST_FIRINGS
from mythtable.gods.cards.terms import ONE_BY_ONE, Event, EventKind
from mythtable.gods.rules import faith
from mythtable.gods.rules.events import allowances, tokens
from mythtable.gods.rules.piece import IN_PLAY, Piece
from mythtable.gods.rules.queries import SEATS, is_live
from mythtable.gods.rules.reading import matching, occasions
from mythtable.gods.rules.running.occasion import Occasion
from mythtable.gods.rules.running.references import of_event
from mythtable.gods.rules.running.run import Frame, Run, run_of
from mythtable.gods.rules.state import BATTLE, COURSE, SETUP, GodsState

_WITH_A_NUMBER: Final[set[EventKind]] = {*ONE_BY_ONE, "gain-faith", "lose-faith", "roll"}
_OF_A_CARD: Final[set[EventKind]] = {"play", "use", "destroy", "return", "spend", "leave", "move", "replace"}
_STILL_GROWING: Final[Frame] = (0,)  # marks a waiting "one or more" whose cause has not yet resolved whole


def hear(s: GodsState, found: list[Occasion], deaf: int = -1) -> None:
    """These are one change, so each ability fires for at most one of them. The card at the place `deaf` does not."""
    if not found or s.phase == SETUP or s.to_move == OVER:
        return
    for place, piece in enumerate(s.table):
        if piece.face.triggers and place != deaf and _is_listening(s, place, found):
            for index in piece.face.triggers:
                _listen(s, place, index, found)
    if found[0].kind == "discard":
        _hear_own_discard(s, found[0])
    s.history += tuple([occasion for occasion in found if occasion.kind in s.setup.counted])


def hear_of_all(s: GodsState, kind: EventKind, seats: int) -> None:
    """An event of the round, which happens once and concerns each of these players."""
    hear(s, [occasions.occasion(s, kind, seat) for seat in SEATS[s.first][seats] or (-1,)])


def _is_listening(s: GodsState, place: int, found: list[Occasion]) -> bool:
    piece = s.table[place]
    leaving = piece.status == IN_PLAY and any(one.kind == "leave" and one.place == place for one in found)
    return (leaving or is_live(s, piece)) and not faith.is_silent(s, piece)


def _is_about_itself(event: Event) -> bool:
    return event.which is not None and event.which.kind == "this"


def _hear_own_discard(s: GodsState, occasion: Occasion) -> None:
    """This is the one trigger that works from a hand."""
    card, seat = s.setup.cards[occasion.card], occasion.who
    for face in card.own_faces():
        for index in face.triggers:
            if any(event.kind == "discard" and _is_about_itself(event) for event in face.abilities[index].events):
                _listen(s, tokens.passing(s, occasion.card, seat, seat, face, -1), index, [occasion])


def _listen(s: GodsState, place: int, index: int, found: list[Occasion]) -> None:
    piece = s.table[place]
    ability = piece.face.abilities[index]
    for occasion in found:
        for event in ability.events:
            own_play = found[0].kind == "play" and found[0].place == place and not _is_about_itself(event)
            if not own_play and matching.matches(s, event, occasion, piece, piece.memory):
                _fire(s, remembering(piece, place, index, event, occasion), event, occasion)
                return


def remembering(piece: Piece, place: int, index: int, event: Event, occasion: Occasion) -> Run:
    """The start of an ability that is about this event. A lasting effect keeps what the event does not name."""
    run = piece.memory.moved_to(place, index)
    named = event.who if event.that == "who" else event.on if event.that == "on" else event.by
    own = named is not None and named.kind in ("you", "wearer")
    keeps_it = event.kind not in _OF_A_CARD and event.which is None and (run.it >= 0 or (own and run.that >= 0))
    if run.that < 0 or not own:
        run.that = occasion.who if event.that == "who" else occasion.on if event.that == "on" else occasion.by
    if occasion.place >= 0 and not keeps_it:
        run.it = occasion.place
    if occasion.card >= 0 and not (keeps_it and occasion.place >= 0):
        run.card, run.cards = occasion.card, (of_event(occasion.kind, occasion.who, occasion.card),)
    if occasion.kind in _WITH_A_NUMBER or not run.many:
        run.many = 1 if occasion.kind in ONE_BY_ONE and not event.together else occasion.amount
    if occasion.kind == "roll":
        run.roll = occasion.amount
    return run


def times_so_far(s: GodsState, ability: Ability, piece: Piece) -> int:
    """How often what it waits for has happened in its period."""
    total = 0
    for event in ability.events:
        for occasion in matching.so_far(s, event, ability.cost.period, piece, piece.memory):
            total += matching.times(event, occasion)
    return total


def _fire(s: GodsState, run: Run, event: Event, occasion: Occasion) -> None:
    if event.together and _joins_one_that_waits(s, run):
        return
    piece = s.table[run.place]
    ability, times = piece.face.abilities[run.ability], matching.times(event, occasion)
    if ability.nth:
        before = times_so_far(s, ability, piece)
        times = 1 if before < ability.nth <= before + times else 0
    if event.together:
        run.pending = _STILL_GROWING
    waiting = len([frame for frame in s.waiting if frame[0] == run.place and frame[1] == run.ability])
    if allowances.left(s, run.place, run.ability) > 0:
        s.waiting += (run.frame(),) * min(times, MOST_FIRINGS - waiting)


def _joins_one_that_waits(s: GodsState, run: Run) -> bool:
    for number, frame in enumerate(s.waiting):
        earlier = run_of(frame)
        alike = earlier.place == run.place and earlier.ability == run.ability
        if alike and earlier.pending and (earlier.that == run.that or earlier.it != run.it):
            earlier.many += run.many
            earlier.cards += run.cards
            s.waiting = (*s.waiting[:number], earlier.frame(), *s.waiting[number + 1 :])
            return True
    return False


def release(s: GodsState) -> None:
    """If no card is in the middle of resolving, start the trigger that is next: clockwise, then in the order played."""
    if not _is_between_cards(s):
        return
    runs = [run_of(frame) for frame in s.waiting]
    ranks = []
    for number, run in enumerate(runs):
        run.pending, piece = (), s.table[run.place]
        if s.phase >= BATTLE or piece.face.abilities[run.ability].blind:  # or else it waits for the reveal
            ranks.append(((piece.owner - s.turn) % s.setup.players, run.place, number))
    if ranks:
        if not s.queue:
            s.push("resume", s.turn)
        run = runs.pop(min(ranks)[2])
        s.push("trigger", s.table[run.place].owner, *run.frame())
    s.waiting = tuple([run.frame() for run in runs])


def _is_between_cards(s: GodsState) -> bool:
    if not s.queue or s.queue[-1][0] in COURSE:
        return True
    kind, _, numbers = s.queue[-1]
    return kind == "trigger" and s.table[numbers[0]].face.abilities[numbers[1]].when in AFTER_THE_BATTLE
