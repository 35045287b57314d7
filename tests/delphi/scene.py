"""Arrange a position on one fixed board, then play moves and chance by their text.

    s = Scene(at="K10", dice="red", favor=1, yellow={"shield": 2}, rules="rulebook")
    s.play("fight red K11", "battle 8", "persist", "battle 8", "take oars")
    assert s.red.equipment == "oars"

Plain keywords describe Red, who is about to act; they are the fields of a player in `Game.position`, with `at` for
the hex, a god's name for its row and `done=True` for a player with no task left. Lists are written as words.
Whatever a player holds is taken out of the decks and off the board, so that every scene is a valid position.
"""

import re
from types import SimpleNamespace

import pytest

import mythtable
from mythtable.core.luck import Luck
from tests.states import inner_state

# Sea: r red, k black, p pink, b blue, y yellow, g green.   ~ shallow   Z Zeus   ? cloud
# M monster island   L lair   O offering island   T temple   C city   S building sites
# Rows B, D, F and so on sit half a hex to the right of their column's number.
MAP = """
   1     2     3     4     5     6     7     8     9     10    11    12    13    14
A                                            Ty
B                             Ck          y     g     k
C                          p     y     M     L     ?k    b     g     Cb
D                       Sgpy  ~     p     g     Tg    g     ~     y
E                    p     k     Tk    ?p    y     r     O     r     L
F                 ?r    g     b     ?g    O     Skpr  p     O     p     ?k
G              k     O     M     k     ~     r     r     b     g     y     p
H           Cg    b     k     b     g     y     y     Z     p     Skby  ~     p
I              k     r     y     ?r    y     b     k     g     k     g     k     Cr
J           b     Tb    M     k     M     ~     r     O     r     b     Skbg
K              y     ?b    b     r     ?g    p     k     p     M
L           r     M     ?p    Tr    p     r     p     g     ?y
M        r     ~     ~     Tp    L     b     ?y    g     b
N     Cy    g     k     y     b     O     y     Sgry  r     Cp
O                    Sbpr  ?b
"""
# With two players. Each further player adds the next colour of the wheel, except in the lairs.
LAIRS = {"E12": "red black", "M6": "pink blue", "C8": "yellow green"}
MONSTERS = {"K11": "red", "J6": "black", "J4": "pink", "G5": "blue", "L3": "yellow", "C7": "green"}
OFFERINGS = {
    "J9": "red black",
    "F10": "black pink",
    "G4": "pink blue",
    "F7": "blue yellow",
    "E10": "yellow green",
    "N6": "green red",
}

WHEEL = ["red", "black", "pink", "blue", "yellow", "green"]
GODS = ["aphrodite", "ares", "hermes", "poseidon", "apollo", "artemis"]
SEATS = ["red", "yellow", "green", "blue"]
LETTERS = {"red": "phi psi omega", "yellow": "sigma psi omega", "green": "sigma phi psi", "blue": "sigma phi omega"}
EQUIPMENT = [
    *("oars", "altar", "skiff", "crane", "gangway", "salve", "flat-keel", "bronze-hull", "water-clock"),
    *("pink-amulet", "green-amulet", "blue-amulet", "yellow-laurel", "red-laurel", "black-laurel", "hymn"),
    *("sea-chart", "warm-marble", "cool-marble", "warm-amphora", "cool-amphora", "cornucopia"),
]
# The first three do nothing once the game is under way.
PLAIN_SHIPS = ["pardoned", "outfitted", "armoured", "swift"]

_KINDS = {"~": "shallow", "Z": "zeus", "?": "cloud", "M": "monster", "L": "lair", "O": "offering"}
_KINDS |= {"T": "temple", "C": "city", "S": "sites"}
_COLOURS = dict(zip("rkpbyg", WHEEL, strict=True))


def _read_map():
    faces = {}
    for line in MAP.strip("\n").splitlines()[1:]:
        for cell in re.finditer(r"\S+", line[3:]):
            colours = [_COLOURS[letter] for letter in cell[0] if letter in _COLOURS]
            faces[f"{line[0]}{cell.start() // 6 + 1}"] = " ".join([_KINDS.get(cell[0][0], "sea"), *colours])
    return faces


BOARD = _read_map()


def hexes(face):
    """The hexes whose face starts like this, as in "cloud" or "sea blue"."""
    return {label for label, found in BOARD.items() if found.startswith(face)}


def _player(name, *, at="H9", done=False, **given):
    words = {
        "dice": "" if name == "red" else "red pink yellow",
        "injuries": "" if name == "red" else "green",  # so that a rival's turn starts without a question
        "offering_tiles": "" if done else "blue yellow white",
        "monster_tiles": "" if done else "red black white",
        "shrine_islands": "" if done else LETTERS[name],
        **dict.fromkeys(("cards", "equipment", "companions", "looked", "statues_aboard", "offerings_aboard"), ""),
        **dict.fromkeys(("statues_raised", "offerings_made", "monsters_slain"), ""),
    }
    player = {field: given.pop(field, default).split() for field, default in words.items()}
    player["shrine_islands"] = [f"{name} {letter}" for letter in player["shrine_islands"]]
    player["gods"] = {god: given.pop(god, 0) for god in GODS}
    player["shrine_tiles"] = len(player["shrine_islands"])
    player["statue_tiles"] = 0 if done else 3 - len(player["statues_raised"])
    player |= {"hex": at, "favor": 0, "shield": 0, "ship": PLAIN_SHIPS[SEATS.index(name)]}
    assert given.keys() <= player.keys(), f"a player has no {given.keys() - player.keys()}"
    return player | given


def _grown(stock, more):
    return {
        label: colours.split() + [WHEEL[(WHEEL.index(colours.split()[-1]) + 1 + n) % 6] for n in range(more)]
        for label, colours in stock.items()
    }


def _without(stock, taken):
    """What players have taken comes from the last island that has it."""
    for colour in taken:
        next(colours for colours in reversed(stock.values()) if colour in colours).remove(colour)
    return stock


def _piles(name, each, held, deck):
    """All that nobody holds is in the deck; if the deck is given, the rest has been discarded."""
    left = {colour: each - held.count(colour) for colour in WHEEL}
    in_deck = left if deck is None else {colour: deck.split().count(colour) for colour in WHEEL}
    return {f"{name}_deck": in_deck, f"{name}_discards": {colour: left[colour] - in_deck[colour] for colour in WHEEL}}


def _table(seats, *, turn="red", face_down=None, face_up=None, display="", oracle_deck=None, injury_deck=None):
    def held(*fields):
        return [thing for player in seats for field in fields for thing in player[field]]

    cards = [card for card in dict.fromkeys(display.split() + EQUIPMENT) if card not in held("equipment")]
    face_up = face_up or {}
    tiles = (face_down or {}) | face_up
    sites = {label: BOARD[label].split()[1:] for label in ("H11", "J12", "D4", "F8", "N8", "O4")}
    return {
        "round": 1,
        "turn": SEATS.index(turn),
        "over": False,
        "winners": [],
        "queue": [],
        "players": seats,
        "card_played": False,
        "extra_used": False,
        "apollo": False,
        "fight": None,
        "ships_offered": [],
        "islands": {at: {"tile": tiles.get(at), "face_up": at in face_up, "shrine": False} for at in hexes("cloud")},
        "monsters": _without(_grown(LAIRS, 0) | _grown(MONSTERS, len(seats) - 2), held("monsters_slain")),
        "offerings": _without(_grown(OFFERINGS, len(seats) - 2), held("offerings_aboard", "offerings_made")),
        "free_sites": _without(sites, held("statues_raised")),
        "statues": {colour: 3 - held("statues_aboard", "statues_raised").count(colour) for colour in WHEEL},
        "display": cards[:6],
        "equipment_deck": cards[6:],
        **_piles("oracle", 5, held("cards"), oracle_deck),
        **_piles("injury", 7, held("injuries"), injury_deck),
    }


def _pick(given, *names):
    return {name: given.pop(name) for name in names if name in given}


class Scene:
    def __init__(self, players=2, **given):
        options = {"players": players, **_pick(given, "rules", "max_rounds")}
        table = _pick(given, "turn", "face_down", "face_up", "display", "oracle_deck", "injury_deck")
        rivals = [_player(name, **given.pop(name, {})) for name in SEATS[1:players]]
        position = {
            "format": "mythtable-position",
            "version": 1,
            "game": "delphi",
            "setup": {"options": options, "board": BOARD},
            "state": _table([_player("red", **given), *rivals], **table),
        }
        self.game = mythtable.from_position(position, seed=1)

    def play(self, *texts):
        """Make these moves and chance outcomes, each of which must be on offer in its turn."""
        for text in texts:
            offered = self._offered()
            assert text in offered, f"{self.who} cannot play '{text}', only {list(offered)}"
            inner_state(self.game).apply(offered[text])
        return self

    def _offered(self):
        state = self.game.state
        return {str(move): move for move in state.moves() or [outcome for outcome, _ in state.chance_outcomes()]}

    def moves(self, start=""):
        """The moves, or chance outcomes, that start like this."""
        return {text for text in self._offered() if text.startswith(start)}

    def can(self, text):
        return text in self._offered()

    def targets(self, start):
        """The last words of the moves that start with these words: `targets("sail blue")` is a set of hexes."""
        return {text.split()[-1] for text in self.moves(start + " ")}

    def cost(self, text):
        """The favor that a move would take from the player whose turn it is."""
        state = self.game._state
        assert self.can(text), f"{self.who} cannot play '{text}', only {list(self._offered())}"
        after = state.copy()
        after.apply(self._offered()[text])
        return state.players[state.turn].favor - after.players[state.turn].favor

    def odds(self):
        return pytest.approx({str(outcome): odds for outcome, odds in self.game.state.chance_outcomes()})

    def refusal(self, text):
        """The reason given for refusing a move, without the move itself or the suggestions."""
        with pytest.raises(mythtable.IllegalMove) as refused:
            self.game.play(text)
        return str(refused.value).split("'. ", 1)[1].rsplit(" Try ", 1)[0]

    @property
    def who(self):
        """Who decides now: a player's colour, "chance" or "nobody"."""
        state = self.game.state
        return "nobody" if state.over else "chance" if state.is_chance else SEATS[state.to_move]

    @property
    def acting(self):
        """The player who is choosing an action, or None while anything else is to be settled."""
        return self.who if self.can("end") else None

    @property
    def table(self):
        return SimpleNamespace(**self.game.position()["state"])

    def seat(self, number):
        player = self.table.players[number]
        fields = {name: " ".join(value) if isinstance(value, list) else value for name, value in player.items()}
        return SimpleNamespace(**fields, **player["gods"], at=player["hex"])

    red = property(lambda self: self.seat(0))
    yellow = property(lambda self: self.seat(1))
    green = property(lambda self: self.seat(2))
    blue = property(lambda self: self.seat(3))


class Opening(Scene):
    """A new game before its first chance step. Its board is not the fixed one."""

    def __init__(self, players=2, **options):
        game = mythtable.new_game("delphi", players, seed=1, **options)
        luck = Luck.from_seed(1)
        self.game = mythtable.Game(game._rules, game._rules.deal(game.options, luck), luck)

    def lay_out(self):
        """Fill the display, and turn the Zeus tiles as in every `Scene`."""
        return self.play(*(f"display {card}" for card in EQUIPMENT[:6]), "monsters red black")

    def embark(self, *ships):
        """Deal these ship tiles; everybody then rolls red, pink and yellow and draws a green injury."""
        return self.play(*(f"ship {ship}" for ship in ships), *["roll red pink yellow", "injury green"] * len(ships))


def winning(card, **given):
    """Red, at K10, has just beaten the Cyclops at K11 and taken this card; the display is full again."""
    s = Scene(at="K10", dice="red", display=card, **given)
    return s.play("fight red K11", "battle 9", f"take {card}", "display black-laurel")


# Ends a turn. With no god off the bottom row, nobody is asked about the roll.
END = ("end", "roll red pink yellow")
