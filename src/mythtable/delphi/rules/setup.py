"""The options and the map of one game."""

from collections import Counter
from typing import Final

from mythtable.core.game_type import Setup
from mythtable.core.io.json_fields import Data, Field
from mythtable.core.luck import Luck
from mythtable.core.messages import tr
from mythtable.core.options import Choice, check_options, number, one_of
from mythtable.core.words import quote
from mythtable.delphi.rules.board import Board
from mythtable.delphi.rules.components import COLOURS
from mythtable.delphi.rules.geography import hexes
from mythtable.delphi.rules.geography.layout import is_legal, lay_out
from mythtable.delphi.rules.geography.tiles import TILES

TITLE: Final = tr("The Oracle of Delphi")
SEAT_NAMES: Final[tuple[str, ...]] = (tr("Red"), tr("Yellow"), tr("Green"), tr("Blue"))
PLAYER_COUNTS: Final = range(2, 5)
_SUMMARY: Final = tr(
    "4 injuries of one colour cost you a turn, having none earns 1 favor, "
    "and a shrine tile needs the island that it shows."
)
_RULEBOOK: Final = tr(
    "3 injuries of one colour cost you a turn, having none earns 2 favor, "
    "and a shrine tile takes any of your three islands."
)
_LIMIT: Final = tr("The game stops with no winner after this round.")
OPTIONS: Final = (
    number("players", tr("Players"), tr("How many play."), PLAYER_COUNTS[0], PLAYER_COUNTS[-1], default=2),
    one_of(
        "rules",
        tr("Rule set"),
        tr("The two differ only in injuries, the favor for having none, and where shrines go."),
        Choice("summary", tr("Summary"), _SUMMARY),
        Choice("rulebook", tr("Rulebook"), _RULEBOOK),
    ),
    one_of(
        "map",
        tr("Map"),
        tr("The shape of the sea; its islands are shuffled either way."),
        Choice("compact", tr("Compact"), tr("One tight outline, with short voyages.")),
        Choice("open", tr("Open"), tr("A looser archipelago, in a new shape each game.")),
    ),
    one_of(
        "ships",
        tr("Ships"),
        tr("How you come by your ship tile, which gives you an ability for the whole game."),
        Choice("random", tr("Dealt"), tr("Everybody is dealt one by chance.")),
        Choice("draft", tr("Drafted"), tr("Everybody picks from a few laid out, the last player first.")),
    ),
    number("tasks", tr("Tasks"), tr("How many tasks Zeus sets each player; 8 suits a first game."), 8, 12, default=12),
    number("max_rounds", tr("Round limit"), _LIMIT, 1, 1_000_000, unset=tr("no limit")),
)

_TEMPLES: Final = [f"temple {colour}" for colour in COLOURS]
_PRINTED: Final = Counter(face for tiles in TILES.values() for tile in tiles for face in tile.values())
_FACES: Final = _PRINTED - Counter(temple=6, shallow=2) + Counter(_TEMPLES)


class DelphiSetup(Setup):
    def __init__(self, options: Data, board: Board) -> None:
        self.options = options
        self.board = board
        self.players: int = options["players"]
        self.rulebook: bool = options["rules"] == "rulebook"
        self.max_rounds: int = options["max_rounds"] or 0
        self.first_row = 5 - self.players  # of the god track
        self.seat_names = SEAT_NAMES[: self.players]

    def __reduce__(self) -> tuple[type["DelphiSetup"], tuple[Data, Board]]:
        return DelphiSetup, (self.options, self.board)

    def to_dict(self) -> Data:
        board = {hexes.LABELS[at]: face for at, face in self.board.faces.items()}
        return {"options": dict(self.options), "board": board}


def deal_setup(options: Data, luck: Luck) -> DelphiSetup:
    faces = lay_out(options["map"], luck)
    temples = luck.shuffled(_TEMPLES)
    for at in [at for at, face in faces.items() if face == "temple"]:
        faces[at] = temples.pop()
    return DelphiSetup(options, Board(faces))


def read_setup(field: Field) -> DelphiSetup:
    options = check_options(TITLE, OPTIONS, field["options"].mapping())
    faces = {}
    for label, face in field["board"].members(len(hexes.LABELS)):
        if face.text() != "shallow" and face.text() not in _FACES:
            face.expect(tr("a face of the printed tiles, such as 'sea red'"))
        faces[read_hex(label)] = face.text()
    found = Counter(faces.values())
    for name, count in _FACES.items():
        if found[name] != count:
            field["board"].refuse(
                tr(
                    "has {face} {found} times; the tiles have it {wanted} times",
                    face=quote(name),
                    found=found[name],
                    wanted=count,
                )
            )
    if not is_legal(faces):
        field["board"].refuse(tr("has sea that cannot be reached, or an island that touches none"))
    return DelphiSetup(options, Board(faces))


def read_hex(field: Field) -> int:
    if field.text() not in hexes.BY_LABEL:
        field.expect(tr("a hex such as F7"))
    return hexes.BY_LABEL[field.text()]
