"""What is asked of a tuning run, and playing its games wherever they are to be played."""

from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from dataclasses import dataclass

from mythtable.balance.plan import PLAYER_COUNTS, USUAL_BOT, Plan
from mythtable.balance.tuning.adjustments import Version, deck_of, rows_named
from mythtable.balance.tuning.samples import GAMES_IN_A_SET, Ending
from mythtable.core.errors import BadDeck, BadOption
from mythtable.core.io.json_fields import Data
from mythtable.core.luck import Luck
from mythtable.core.messages import tr
from mythtable.registry import WORKSHOP
from mythtable.user_bots.parcels import packed
from mythtable.workers.cluster import play_on_cluster
from mythtable.workers.games import play_in_workers

USUAL_GAMES = 24_000  # at most; a run usually needs half as many
FEWEST_GAMES = 12_000  # fewer would leave none to confirm a result with


@dataclass(frozen=True)
class GameSet:
    number: int  # from 0; no two sets of a run have the same, and so none share a seed
    version: Version

    def __str__(self) -> str:
        return str(self.number * GAMES_IN_A_SET + 1)


Played = tuple[int, list[Ending]]  # a set's number, and its games


@dataclass(frozen=True)
class Order:
    deck: Data  # as its designer keeps it
    locked: frozenset[int]  # rows
    most_games: int
    plan: Plan  # for the rivals, the seating, the bot and the seed

    @staticmethod
    def make(
        deck: Data,
        locked: Sequence[str] = (),
        bot: str = USUAL_BOT,
        counts: Sequence[int] = PLAYER_COUNTS,
        most_games: int = USUAL_GAMES,
        seed: int | None = None,
        time_limit: float | None = None,
    ) -> "Order":
        rows = rows_named(deck, locked)
        if all(number.row in rows for number in WORKSHOP.numbers(deck)):
            raise BadOption(tr("Every card is locked, so there is nothing to change."))
        return Order(deck, rows, most_games, Plan.make([deck], None, bot, counts, None, seed, time_limit))

    def play(self, games: GameSet) -> Played:
        plan, endings = self.plan, []
        try:
            bench = plan.bench.with_deck(0, WORKSHOP.in_play(deck_of(self.deck, games.version)))
        except BadDeck:  # changes that are each sound may not be so together, as when too few cards are left
            return games.number, []
        first, luck = games.number * GAMES_IN_A_SET, Luck.from_seed(plan.seed, f"tune {games.number}")
        with plan.players.for_games(first + 1, luck.seed()) as bots:
            for number in range(first, first + GAMES_IN_A_SET):
                index, turn = divmod(number, len(plan.counts))
                seating = plan.seating(plan.counts[turn], index)
                score, seat = bench.score(seating, luck.seed(), bots), seating.index(0)
                endings.append(Ending(len(seating), score.won(seat), score.lead(seat)))
        return games.number, endings


class Dealer:
    """Hands out sets of games. Its workers last for the whole search, which decides on more games as results come."""

    def __init__(self, order: Order, jobs: int, cluster: str | None, tell: Callable[[str], None]) -> None:
        self._waiting: deque[GameSet] = deque()
        self._dealt = 0
        self._played: Generator[Played, None, None]
        if cluster is not None:
            self._played = play_on_cluster(packed(order, [order.plan.players.entrant]), self, cluster, tell)
        elif order.plan.players.need_workers(jobs):
            self._played = play_in_workers(order, self, jobs)
        else:
            self._played = (order.play(games) for games in self)

    def __iter__(self) -> Iterator[GameSet]:
        return self

    def __next__(self) -> GameSet:
        """The workers ask again after each result, and end only if none waits then and none is under way."""
        if not self._waiting:
            raise StopIteration
        return self._waiting.popleft()

    def play(self, versions: Sequence[Version], on_set: Callable[[], None]) -> list[list[Ending]]:
        """In the versions' order, so that the search goes the same way for any number of workers."""
        first, self._dealt = self._dealt, self._dealt + len(versions)
        self._waiting.extend(GameSet(number, version) for number, version in enumerate(versions, first))
        played = {}
        for _ in versions:
            number, played[number] = next(self._played)
            on_set()
        return [played[number] for number in range(first, self._dealt)]

    def close(self) -> None:
        self._played.close()
