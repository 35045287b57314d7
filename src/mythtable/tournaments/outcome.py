"""What is kept of one game of a tournament."""

from dataclasses import dataclass, field

from mythtable.core.io.json_fields import Data

WHOLE_WIN = 60  # splits evenly among up to six, so that totals are exact in any order


@dataclass(frozen=True, order=True)
class Forfeit:
    game: int
    seat: int
    bot: int  # its place in the tournament's list
    round: int
    reason: str
    trace: str = ""

    @property
    def record(self) -> str:
        """Where the run's folder has the game up to the failed decision."""
        return f"forfeits/game-{self.game}-seat-{self.seat}.json"


@dataclass(frozen=True)
class Outcome:
    """Its tuples go by seat."""

    number: int  # from 1
    bots: tuple[int, ...]  # places in the tournament's list
    traits: tuple[dict[str, str], ...]
    winners: tuple[int, ...]  # at the table, where a stand-in may have played
    rounds: int
    hit_round_limit: bool
    decisions: tuple[int, ...]
    seconds: tuple[float, ...]
    slowest: tuple[float, ...]
    forfeits: tuple[Forfeit, ...] = ()
    records: dict[str, bytes] = field(default_factory=dict, repr=False)  # by their place in the run's folder

    @property
    def shares(self) -> list[int]:
        """What the bots score. One that forfeits gets nothing, and what its stand-in wins goes to nobody."""
        forfeited = {forfeit.seat for forfeit in self.forfeits}
        at_table = shares_of(self.winners, len(self.bots))
        return [0 if seat in forfeited else share for seat, share in enumerate(at_table)]

    def to_dict(self) -> Data:
        data = vars(self) | {"forfeits": [vars(forfeit) for forfeit in self.forfeits]}
        del data["records"]
        return data

    @staticmethod
    def from_dict(data: Data) -> "Outcome":
        fields: Data = {name: tuple(value) if isinstance(value, list) else value for name, value in data.items()}
        fields["forfeits"] = tuple(Forfeit(**forfeit) for forfeit in data["forfeits"])
        return Outcome(**fields)


def shares_of(winners: tuple[int, ...], players: int) -> list[int]:
    """Each seat's part of a `WHOLE_WIN`."""
    return [WHOLE_WIN // len(winners) if seat in winners else 0 for seat in range(players)]


def record_name(number: int) -> str:
    return f"records/game-{number}.json"
