"""A league's standings. A game is worth up to a point at a table of any size: the share of rivals that one beat."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction

from mythtable.server.model.clubs.club import Club, League, Result

_HALF = Fraction(1, 2)  # for a rival that one tied with, and for a round without a seat


@dataclass
class Standing:
    member: str
    place: int = 1
    points: Fraction = Fraction()
    games: int = 0
    wins: int = 0
    byes: int = 0


def standings(club: Club, league: League, results: Iterable[Result]) -> list[Standing]:
    """By points, and then by wins."""
    rows = {member: Standing(member) for member in map(club.person, league.entrants)}
    for counted in (result.counted for result in results if result.league == league.id):
        for one in counted:
            row, rivals = rows[one.member], [other.place for other in counted if other is not one]
            row.games += 1
            if not one.forfeited:
                row.points += (sum(one.place < place for place in rivals) + _HALF * rivals.count(one.place)) / len(
                    rivals
                )
                row.wins += one.place == 1 and max(rivals) > 1
    for member in (member for played in league.schedule for member in played["byes"]):
        rows[club.person(member)].byes += 1
        rows[club.person(member)].points += _HALF
    for row in rows.values():
        row.place = 1 + sum((other.points, other.wins) > (row.points, row.wins) for other in rows.values())
    return sorted(rows.values(), key=lambda row: row.place)
