"""A profile's progress with puzzles and with its own mistakes."""

import sqlalchemy as sa

from mythtable.core.io.json_fields import Data
from mythtable.practice.progress import Result
from mythtable.server.model.table import now
from mythtable.server.storage.schema import mended_mistakes, puzzle_results
from mythtable.server.storage.store import Store
from mythtable.server.storage.transactions import put_if_new


class Practice:
    def __init__(self, store: Store) -> None:
        self._store = store

    def results(self, profile: str, game: str) -> dict[str, Result]:
        """In the order of the first tries."""
        with self._store.reading() as connection:
            rows = connection.execute(_results(profile).where(puzzle_results.c.game == game))
            return {row.puzzle: Result(row.result) for row in rows}

    def note_puzzle(self, profile: str, game: str, puzzle: str, solved: bool) -> None:
        """Only the first try counts, except that a miss can be mended."""
        key = {"profile": profile, "game": game, "puzzle": puzzle}
        row = key | {"result": Result.SOLVED if solved else Result.MISSED, "time": now()}
        with self._store.writing() as connection:
            if not put_if_new(connection, puzzle_results, row) and solved:
                missed = puzzle_results.update().filter_by(**key, result=Result.MISSED)
                connection.execute(missed.values(result=Result.MENDED))

    def mended(self, profile: str, table_id: str) -> list[int]:
        with self._store.reading() as connection:
            rows = connection.execute(_mended(profile).where(mended_mistakes.c.table_id == table_id))
            return [row.moment for row in rows]

    def note_mended(self, profile: str, table_id: str, moment: int) -> None:
        with self._store.writing() as connection:
            put_if_new(connection, mended_mistakes, {"profile": profile, "table_id": table_id, "moment": moment})

    def exported(self, profile: str) -> Data:
        with self._store.reading() as connection:
            results, mended = (connection.execute(query(profile)).all() for query in (_results, _mended))
        return {
            "puzzles": [
                {"game": row.game, "id": row.puzzle, "result": row.result, "time": row.time.isoformat()}
                for row in results
            ],
            "mistakes": [{"table": row.table_id, "moment": row.moment} for row in mended],
        }


def _results(profile: str) -> sa.Select[tuple[object, ...]]:
    return puzzle_results.select().filter_by(profile=profile).order_by(puzzle_results.c.time, puzzle_results.c.puzzle)


def _mended(profile: str) -> sa.Select[tuple[object, ...]]:
    return mended_mistakes.select().filter_by(profile=profile).order_by(*mended_mistakes.primary_key)
