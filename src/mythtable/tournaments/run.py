"""Conducting a tournament: playing what its folder lacks, and writing the results."""

import contextlib
import faulthandler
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
from mythtable.core.messages import joined, series, tr, trn
from mythtable.reports.terminal import progress_bar
from mythtable.tournaments import folder as folders
from mythtable.tournaments.folder import Folder
from mythtable.tournaments.invocation import Invocation
from mythtable.tournaments.limits import MOST_GAMES
from mythtable.tournaments.outcome import Forfeit, Outcome, record_name
from mythtable.tournaments.output.games_csv import write_sheet
from mythtable.tournaments.output.report import tournament_page
from mythtable.tournaments.output.wording import evidence
from mythtable.tournaments.standings import Standings
from mythtable.tournaments.statistics.sprt import BOUND
from mythtable.tournaments.tournament import Tournament
from mythtable.user_bots.parcels import packed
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
        if self.invocation.program:
            faulthandler.enable(2)  # a crash ends this process, and should at least say where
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
            if self.standings.decided:
                self.tell(f"{name_of(folder.path)} already holds the games that decided the test.")
                return iter(())
        if last > self.games:
            self.standings = Standings(self.tournament)
            raise BadOption(f"{name_of(folder.path)} holds games up to number {last}. Ask for at least that many.")
        if last:
            self.tell(f"{name_of(folder.path)} already holds {self._so_far()}.")
        return itertools.chain(*gaps, range(last + 1, self.games + 1))

    def _outcomes(self, numbers: Iterator[int]) -> Generator[Outcome, None, None]:
        if self.cluster is not None and not self._finished:
            return play_on_cluster(packed(self.tournament, self.tournament.bots), numbers, self.cluster, self.tell)
        jobs = self.jobs or cores()
        # A time limit needs an alarm, and the caller's thread may be unable to have one.
        guarded = self.tournament.time_limit or any(bot.command for bot in self.tournament.bots)
        from_python = self.jobs == 1 and not self.invocation.program
        if jobs == 1 and not guarded and (from_python or not any(bot.own for bot in self.tournament.bots)):
            return (self.tournament.play(number) for number in numbers)  # here, where a debugger can follow
        return play_in_workers(self.tournament, numbers, jobs)

    def _play(self, folder: Folder, numbers: Iterator[int]) -> None:
        standings = self.standings
        with (
            progress_bar(
                *((0, 0) if standings.test else (self.games, standings.games)), wanted=self.progress
            ) as report,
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
                if standings.decided:
                    return
                report(*self._progress())

    def _progress(self) -> tuple[float, str]:
        if test := self.standings.test:
            games = trn("{count} game", "{count} games", self.standings.games)
            return abs(test.llr) / BOUND, joined([games, evidence(test)], ", ")
        leader, best = max(self.standings.labelled, key=lambda bot: bot[1].win_rate)
        return self.standings.games, tr("{bot} leads with {rate:.0%}", bot=leader, rate=best.win_rate)

    @property
    def _finished(self) -> bool:
        return self.standings.decided or self.standings.games >= self.games

    def _so_far(self) -> str:
        games = self.standings.games
        return (
            trn("{count} game", "{count} games", games) if self.standings.test else f"{games} of the {self.games} games"
        )

    def _conclude(self, folder: Folder) -> None:
        """Count the games again from the journal: in order, and with none that Ctrl-C caught half counted."""
        standings = Standings(self.tournament)
        for outcome in folder.journal.outcomes():
            if not standings.decided:
                standings.add(outcome)
                continue
            # It overtook the game that decided the test, as it would not have done with fewer jobs.
            for name in (record_name(outcome.number), *(forfeit.record for forfeit in outcome.forfeits)):
                (folder / name).unlink(missing_ok=True)
        self.standings = standings
        if not (self.out or standings.forfeits or self._could_go_on):
            folder.remove()
            return
        self.kept = folder.path
        if standings.games:
            with folders.whole_file(folder / folders.SHEET, "w", encoding="utf-8-sig", newline="") as file:
                write_sheet(file, self.tournament.labels, itertools.islice(folder.journal.outcomes(), standings.games))
            folder.write(folders.RESULT, json.dumps(standings.to_dict(), indent=2).encode() + b"\n")
            folder.write(folders.REPORT, self.page(linked=True).encode())

    def page(self, linked: bool = False) -> str:
        return tournament_page(
            self.standings, self.invocation, self.standings.games if self.standings.test else self.games, linked
        )

    @property
    def _could_go_on(self) -> bool:
        """It has something to show, but was stopped, or its test ran out of games."""
        standings = self.standings
        return not self.only and standings.games > 0 and not (standings.decided if standings.test else self._finished)

    def how_to_go_on(self) -> str:
        if not self.kept or not self._could_go_on:
            return ""
        where = {"out": self.kept, "records": self.tournament.records, "jobs": self.jobs, "cluster": self.cluster}
        if self.standings.test:
            command = self.invocation.text(
                games=None if self._finished or self.games == MOST_GAMES else self.games, **where
            )
            return f"The test is undecided after {self._so_far()}. To go on: {command}"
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
