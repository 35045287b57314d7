"""Conducting a tournament: playing what its folder lacks, and writing the results."""

import contextlib
import itertools
import json
import sys
from collections.abc import Generator, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from mythtable.core.errors import BadOption, Error
from mythtable.core.io.files import back_up, contents, name_of
from mythtable.core.language import worded
from mythtable.core.luck import Luck
from mythtable.core.messages import series, tr, trn
from mythtable.reports.terminal import progress_bar
from mythtable.tournaments import folder as folders
from mythtable.tournaments.folder import Folder
from mythtable.tournaments.games_csv import write_sheet
from mythtable.tournaments.invocation import Invocation
from mythtable.tournaments.outcome import Forfeit, Outcome
from mythtable.tournaments.report import tournament_page
from mythtable.tournaments.standings import Standings
from mythtable.tournaments.tournament import Tournament
from mythtable.workers.cluster import play_on_cluster
from mythtable.workers.games import GameFailed, play_in_workers
from mythtable.workers.pool import cores


def settle_seed(seed: int | None, out: Path | None) -> int:
    """Without one given: that of the run to go on with, or else a fresh one."""
    if seed is None and out is not None:
        seed = folders.saved_seed(out)
    return Luck.from_seed(None).below(1 << 32) if seed is None else seed


@dataclass
class Run:
    """After `play`, even if it raised, `standings` has the finished games and `kept` the folder, if there is one."""

    tournament: Tournament
    games: int
    invocation: Invocation
    jobs: int | None = None
    cluster: str | None = None
    out: Path | None = None
    only: int | None = None  # the number of the one game to play
    progress: bool = False
    standings: Standings = field(init=False)
    kept: Path | None = field(init=False, default=None)

    def __post_init__(self) -> None:
        self.standings = Standings(self.tournament)
        self.games = 1 if self.only else self.games
        if self.jobs and self.cluster is not None:
            raise BadOption("Give jobs or a cluster, not both: a cluster plays on all its workers' threads.")

    def tell(self, news: str) -> None:
        """What should not wait for the end."""
        if self.progress:
            print(worded(news), file=sys.stderr)

    def play(self) -> None:
        if self.only:
            self._play_only(self.only)
            return
        folder = Folder(self.out or folders.unused_folder(), self.tournament)
        with contextlib.closing(folder.journal):
            missing = self._catch_up(folder)
            try:
                self._play(folder, missing)
            except GameFailed as failure:
                bots = series(dict.fromkeys(bot.spec for bot in self.tournament.bots))
                again = self.invocation.text(only=failure.number)
                raise Error(f"{failure} Its bots are {bots}. To repeat it: {again}") from None
            finally:
                self._conclude(folder)

    def _play_only(self, number: int) -> None:
        """One game, in this process. It leaves nothing but its records, and those only in a folder that was named."""
        if self.out:
            folders.check_folder(self.out, self.tournament, but="records")
        outcome = self.tournament.play(number)
        self.standings.add(outcome)
        if self.out:
            self.kept = self.out
            for name, content in outcome.records.items():
                self._write_record(self.out / name, content)

    def _write_record(self, path: Path, content: bytes) -> None:
        """Another game may lie there: one played alone with other settings, or by a bot that does not repeat."""
        if contents(path) not in (b"", content):
            self.tell(back_up(path))
        with folders.whole_file(path) as file:
            file.write(content)

    def _catch_up(self, folder: Folder) -> Iterator[int]:
        """Count the games that the folder has, and return the numbers of the others."""
        gaps, last = [], 0
        for outcome in folder.journal.outcomes():
            if outcome.number > last + 1:
                gaps.append(range(last + 1, outcome.number))
            last = outcome.number
            self.standings.add(outcome)
        if last > self.games:
            self.standings = Standings(self.tournament)
            raise BadOption(f"{name_of(folder.path)} holds games up to number {last}. Ask for at least that many.")
        if last:
            self.tell(f"{name_of(folder.path)} already holds {self.standings.games} of the {self.games} games.")
        return itertools.chain(*gaps, range(last + 1, self.games + 1))

    def _outcomes(self, numbers: Iterator[int]) -> Generator[Outcome, None, None]:
        left = self.games - self.standings.games
        if self.cluster is not None and left:
            return play_on_cluster(self.tournament.packed(), numbers, self.cluster, self.tell)
        jobs = self.jobs or cores()
        # A time limit needs an alarm, and the caller's thread may be unable to have one.
        if jobs == 1 and not self.tournament.time_limit:
            return (self.tournament.play(number) for number in numbers)  # here, where a debugger can follow
        return play_in_workers(self.tournament, numbers, jobs)

    def _play(self, folder: Folder, numbers: Iterator[int]) -> None:
        standings = self.standings
        with (
            progress_bar(self.games, standings.games, wanted=self.progress) as report,
            contextlib.closing(self._outcomes(numbers)) as outcomes,
        ):
            for outcome in outcomes:
                standings.add(outcome)
                unlisted = {forfeit.record for forfeit in outcome.forfeits if forfeit not in standings.forfeits}
                for name in outcome.records.keys() - unlisted:
                    self._write_record(folder / name, outcome.records[name])
                with folders.writing(folder.path):
                    folder.journal.add(outcome)
                for forfeit in outcome.forfeits:
                    if standings.bots[forfeit.bot].forfeits == 1 and standings.games < self.games:
                        self.tell(f"{self.headline(forfeit)} The run goes on.")
                leader, best = max(standings.labelled, key=lambda bot: bot[1].shares)
                report(standings.games, tr("{bot} leads with {rate:.0%}", bot=leader, rate=best.win_rate))

    def _conclude(self, folder: Folder) -> None:
        """Count the games again from the journal: in order, and with none that Ctrl-C caught half counted."""
        worth_keeping = self.out or self.standings.forfeits or 0 < self.standings.games < self.games
        standings = Standings(self.tournament)
        for outcome in folder.journal.outcomes():
            standings.add(outcome)
        self.standings = standings
        if not worth_keeping:
            folder.remove()
            return
        self.kept = folder.path
        if standings.games:
            with folders.whole_file(folder / folders.SHEET, "w", encoding="utf-8-sig", newline="") as file:
                write_sheet(file, self.tournament.labels, folder.journal.outcomes())
            folder.write(folders.RESULT, json.dumps(standings.to_dict(), indent=2).encode() + b"\n")
            folder.write(folders.REPORT, self.page(linked=True).encode())

    def page(self, linked: bool = False) -> str:
        return tournament_page(self.standings, self.invocation, self.games, linked)

    def how_to_go_on(self) -> str:
        """Empty unless the run was stopped with something to show."""
        if not self.kept or not 0 < self.standings.games < self.games:
            return ""
        where = {"out": self.kept, "records": self.tournament.records, "jobs": self.jobs, "cluster": self.cluster}
        command = self.invocation.text(games=self.games, **where)
        return f"Stopped after {self.standings.games} of {self.games} games. To go on: {command}"

    def headline(self, forfeit: Forfeit) -> str:
        who = f"The bot {self.tournament.bots[forfeit.bot].spec} forfeits game {forfeit.game} of {self.tournament.game}"
        return f"{who}: in seat {forfeit.seat}, round {forfeit.round}, it {forfeit.reason}."

    def complaints(self) -> list[str]:
        """A paragraph for each bot that forfeited."""
        paragraphs = []
        for place, tally in enumerate(self.standings.bots):
            if first := next((forfeit for forfeit in self.standings.forfeits if forfeit.bot == place), None):
                games = trn("{count} game", "{count} games", tally.forfeits)
                again = f"  To repeat it, with any traceback: {self.invocation.text(only=first.game)}"
                total = f"  It forfeited {games} in all, which {self.tournament.stand_in} finished."
                lines = [self.headline(first), *([first.trace, total] if self.only else [total, again])]
                if self.kept:
                    lines.append(f"  The game up to that decision: {name_of(self.kept / first.record)}")
                paragraphs.append("\n".join(filter(None, lines)))
        return paragraphs
