"""An ability with "instead" takes the place of an act that is about to happen."""

from mythtable.gods.cards.statements import INSTEAD, TIMINGS
from mythtable.gods.cards.terms import Event
from mythtable.gods.rules import faith
from mythtable.gods.rules.events import allowances, triggers
from mythtable.gods.rules.queries import is_live
from mythtable.gods.rules.reading import matching
from mythtable.gods.rules.running.occasion import Occasion
from mythtable.gods.rules.running.run import Run
from mythtable.gods.rules.state import BATTLE, GodsState


def oldest(s: GodsState, found: list[Occasion]) -> tuple[Run, bool] | None:
    """The first ability that applies, and whether it takes only one of several Followers or cards."""
    for place, piece in enumerate(s.table):
        if piece.face.replacements and is_live(s, piece) and not faith.is_silent(s, piece):
            for index in piece.face.replacements:
                for occasion in found if _is_ready(s, place, index) else []:
                    for event in piece.face.abilities[index].events:
                        run = _applying(s, place, index, event, occasion)
                        if run is not None:
                            return run, matching.times(event, occasion) > 1
    return None


def _is_ready(s: GodsState, place: int, index: int) -> bool:
    """It changes an event once, so it does not apply again to what it does itself."""
    piece = s.table[place]
    ability = piece.face.abilities[index]
    if allowances.left(s, place, index) <= 0 or (s.phase < BATTLE and not ability.blind):
        return False
    if ability.nth and triggers.times_so_far(s, ability, piece) + allowances.so_far(s, place, index) + 1 != ability.nth:
        return False
    return not any(kind in ("ability", "replacing") and numbers[:2] == (place, index) for kind, _, numbers in s.queue)


def _applying(s: GodsState, place: int, index: int, event: Event, occasion: Occasion) -> Run | None:
    piece = s.table[place]
    if not matching.matches(s, event, occasion, piece, piece.memory):
        return None
    run, only_if = triggers.remembering(piece, place, index, event, occasion), piece.face.abilities[index].only_if
    return run if only_if is None or s.holds(only_if, piece, run) else None


def start(s: GodsState, run: Run) -> None:
    piece = s.table[run.place]
    allowances.use(s, run.place, run.ability)
    s.long_note("trigger", piece.owner, (piece.card, TIMINGS.index(INSTEAD), run.ability, *piece.face.path))
    s.push("ability", piece.owner, *run.frame())
