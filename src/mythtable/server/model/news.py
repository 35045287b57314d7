"""Which changes to a table are worth a notice, and for how long they stay so."""

from dataclasses import dataclass
from enum import StrEnum

from mythtable.server.model.table import Stage, Table


class Kind(StrEnum):
    TURN = "turn"
    WARNING = "warning"
    TIMEOUT = "timeout"
    END = "end"


@dataclass(frozen=True, slots=True)
class News:
    kind: Kind
    profile: str | None  # None for the table as a whole


def news_of(old: Table | None, new: Table) -> list[News]:
    """None for somebody who plays alone with no clock, since nothing waits for them."""
    news = _changes(old, new)
    if not (news and (new.clock or _has_company(new))):
        return []
    return [one for one in news if not _has_walked_away(new, one.profile)]


def still_holds(news: News, table: Table) -> bool:
    if news.kind == Kind.END:
        return True
    if news.kind == Kind.TIMEOUT:
        own = [seat for seat in table.seats if seat.profile == news.profile]
        return table.stage == Stage.PLAYING and any(seat.stand_in and not seat.resigned for seat in own)
    return awaited(table) == news.profile


def awaited(table: Table) -> str | None:
    """The profile that the table waits for."""
    if table.stage != Stage.PLAYING or table.to_move is None or table.bot_to_move:
        return None
    return table.seats[table.to_move].profile


def _changes(old: Table | None, new: Table) -> list[News]:
    if new.stage == Stage.OVER:
        if old is None or old.stage == Stage.OVER:
            return []
        stayed = {seat.profile for seat in new.seats if seat.profile and not seat.resigned}
        return [News(Kind.END, profile) for profile in [None, *sorted(stayed)]]
    before, profile = old and awaited(old), awaited(new)
    if old and before and old.to_move is not None:
        if new.seats[old.to_move].timeouts > old.seats[old.to_move].timeouts:
            return [News(Kind.TIMEOUT, before)]
        if profile and (profile == before or new.to_move == old.to_move):  # the latter after a merge of profiles
            return [News(Kind.WARNING, profile)] if new.time_is_short and not old.time_is_short else []
    return [News(Kind.TURN, profile)] if profile else []


def _has_walked_away(table: Table, profile: str | None) -> bool:
    """Or a rival could send them mail without end, by one rematch after another."""
    own = [seat for seat in table.seats if profile and seat.profile == profile]
    return bool(own) and all(seat.sat_out >= 2 and not seat.last_move for seat in own)


def _has_company(table: Table) -> bool:
    return len({table.holder(number) for number, seat in enumerate(table.seats) if not seat.is_bot}) > 1
