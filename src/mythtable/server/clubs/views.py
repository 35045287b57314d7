"""What a member is shown of a club. Profiles' ids stay out of it."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict

import sqlalchemy as sa

from mythtable.core.io.json_fields import Data
from mythtable.server import limits
from mythtable.server.clubs import open_tables
from mythtable.server.model.clubs.club import Club, League, Result, Visit
from mythtable.server.model.clubs.ratings import Rating, ratings
from mythtable.server.model.clubs.standings import standings
from mythtable.server.model.table import Table, time_text
from mythtable.server.storage.clubs import leagues, results, roster


def listed(connection: sa.Connection, profile: str) -> list[Data]:
    clubs = sorted(roster.clubs_of(connection, profile), key=lambda club: club.name.casefold())
    joined = (club for club in clubs if any(member.profile == profile for member in club.active))
    return [{"id": club.id, "name": club.name, "members": len(club.active)} for club in joined]


def whole(connection: sa.Connection, visit: Visit) -> Data:
    club, organiser = visit.club, visit.member.organiser
    played, going = results.of(connection, club), open_tables.unfinished(connection, club.id)
    rated = ratings_by_game(played)
    return {
        "id": club.id,
        "name": club.name,
        "you": visit.member.id,
        "has_invitation": organiser and club.invitation is not None,
        "chat": club.chat if organiser else None,
        "rated_bots": club.rated_bots,
        "members": [
            {name: getattr(one, name) for name in ("id", "name", "organiser", "active", "bot_games")}
            for one in club.members.values()
            if not one.merged_into
        ],
        "tables": [_table(visit, table) for table in going],
        "ratings": [
            {"game": game, "member": one.member, "rating": one.value, "games": len(one.history)}
            | {"provisional": one.provisional}
            for game, found in rated.items()
            for one in found
            if club.members[one.member].active
        ],
        "results": _results(played[-limits.SHOWN_RESULTS :], rated),
        "leagues": [_league(connection, club, league, played, going) for league in leagues.of(connection, club)],
    }


def history(connection: sa.Connection, club: Club, member: str) -> list[Data]:
    """All of a member's results, the latest first."""
    played = results.of(connection, club)
    own = [result for result in played if any(one.member == member for one in result.placings)]
    return _results(own, ratings_by_game(played))


def exported(connection: sa.Connection, profile: str) -> list[Data]:
    """For a profile's download: its own part in each club that it is or was in."""
    return [
        {"name": club.name, "member": member.active, "organiser": member.organiser}
        | {
            "results": [
                result | {"placings": [one for one in result["placings"] if one["member"] == member.id]}
                for result in history(connection, club, member.id)
            ]
        }
        for club in roster.clubs_of(connection, profile)
        for member in club.members.values()
        if member.profile == profile
    ]


def ratings_by_game(played: Sequence[Result]) -> dict[str, tuple[Rating, ...]]:
    games = sorted({result.game for result in played})
    return {game: ratings(tuple(result for result in played if result.game == game)) for game in games}


def _results(shown: Sequence[Result], rated: dict[str, tuple[Rating, ...]]) -> list[Data]:
    changes = {
        (change.table_id, one.member): {"before": change.before, "after": change.after}
        for found in rated.values()
        for one in found
        for change in one.history
    }
    return [
        {
            "table": result.table_id,
            "game": result.game,
            "league": result.league,
            "ended": time_text(result.ended),
            "void": result.void,
            "placings": [
                asdict(one) | {"rating": changes.get((result.table_id, one.member))}
                for one in sorted(result.placings, key=lambda one: one.place)
            ],
        }
        for result in reversed(shown)
    ]


def _table(visit: Visit, table: Table) -> Data:
    return {
        "id": table.id,
        "game": table.game,
        "name": table.name,
        "stage": table.stage,
        "rated": table.rated,
        "clock": table.clock and asdict(table.clock),
        "options": _unusual_options(table),
        "players": [visit.club.person(seat.member) for seat in table.seats if seat.member],
        "open_seats": sum(seat.open for seat in table.seats),
        "can_close": open_tables.may_close(visit, table),
    }


def _unusual_options(table: Table) -> Data:
    """Joining may start a rated game at once, so these are shown beforehand."""
    shared = [one for one in table.rules.options if one.name not in table.rules.seat_options]
    given = [(one, table.options.get(one.name)) for one in shared]
    return {one.name: value for one, value in given if value is not None and one.check(value) != one.check(one.default)}


def _league(
    connection: sa.Connection, club: Club, league: League, played: Sequence[Result], going: Iterable[Table]
) -> Data:
    playing = any(table.league == league.id for table in going)
    return {
        **{name: getattr(league, name) for name in ("id", "name", "game", "clock", "rounds", "automatic")},
        "round": len(league.schedule),
        "over": not playing and len(league.schedule) >= league.rounds,
        "hindrance": leagues.hindrance(connection, club, league),
        "standings": [asdict(row) | {"points": round(float(row.points), 2)} for row in standings(club, league, played)],
    }
