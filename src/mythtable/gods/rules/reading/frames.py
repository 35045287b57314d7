"""The ability that is resolving. If the setup is eventful it waits in the queue, under the steps of its effect."""

from mythtable.gods.cards.statements import Effect
from mythtable.gods.rules.running.run import Run, run_of
from mythtable.gods.rules.state import GodsState


def nearest(s: GodsState) -> int:
    """Its place in the queue, or -1 if what is happening is the game's own doing."""
    for depth in range(len(s.queue) - 1, -1, -1):
        if s.queue[depth][0] == "ability":
            return depth
    return -1


def resolving(s: GodsState) -> tuple[Run, Effect]:
    """What it remembers, and the effect that it waits for. Its `at` is already past that."""
    run = run_of(s.queue[nearest(s)][2])
    return run, s.table[run.place].face.abilities[run.ability].program[run.at - 1]


def store(s: GodsState, run: Run) -> None:
    depth = nearest(s)
    s.queue[depth] = ("ability", s.queue[depth][1], run.frame())


def report(s: GodsState, many: int = 0, short: int = 0, card: int = -1) -> None:
    """Add to what its effect has come to, and to the parts of it that were not done in full."""
    depth = nearest(s) if s.setup.eventful else -1
    if depth >= 0:
        run = run_of(s.queue[depth][2])
        run.tally += many
        run.short = max(0, run.short + short)
        if card >= 0:
            run.card = card
        store(s, run)
