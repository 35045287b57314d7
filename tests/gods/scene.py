"""Arranged games, so that a test reads like a described turn.

    scene = battle([3, BOLT], [4])  # Ann places an Entity of Faith 3 and holds Bolt; Bob places a 4; Cat prays
    scene.play("cast Bolt on Bob", "end")
    assert scene.faiths == [3, 1, 0]

A number among the cards is an Entity with that Faith and no text, named "Plain 3" and so on. Decks are filled up
with Pebbles. Chance that a test does not script draws Pebbles and rolls 0, so nothing turns up unasked.
"""

from collections import Counter
from dataclasses import dataclass, field
from functools import cache

import pytest

import mythtable
from mythtable.gods.rules import faith
from tests.states import inner_state

ANN, BOB, CAT, DAN, EVE = range(5)
NAMES = ("Ann", "Bob", "Cat", "Dan", "Eve")
DECKS = ("christian", "greek", "norse", "egyptian", "yoruba")


def entity(name, faith, text="", tags=""):
    return {"name": name, "type": "Entity", "faith": faith, "tags": tags, "text": text}


def accessory(name, text, tags="", faith=None):
    return {"name": name, "type": "Accessory", "faith": faith, "tags": tags, "text": text}


def spell(name, text, tags=""):
    return {"name": name, "type": "Spell", "tags": tags, "text": text}


PEBBLE = spell("Pebble", "+0 Faith.")
BLESS = spell("Bless", "+2 Faith.")
BOLT = spell("Bolt", "A chosen rival gets -3 Faith.")
DOOM = spell("Doom", "Destroy a chosen rival's Entity.")
HUSH = spell("Hush", "Silence a chosen rival.")
WARD = spell("Ward", "Shield your Entity.")
SWORD = accessory("Sword", "+2 Faith.", "Weapon")
RING = accessory("Ring", "+1 Faith.", "Relic")
HEX = accessory("Hex", "-2 Faith.", "Curse")


@cache
def built_in_decks():
    """Each built-in deck's rows, by the deck's name."""
    decks = mythtable.new_game("gods", decks=list(DECKS), seed=0).view(None).to_dict()["decks"]
    return {deck["name"]: deck["cards"] for deck in decks}


def card(name):
    """A built-in card."""
    return next(row for rows in built_in_decks().values() for row in rows if row["name"] == name)


@dataclass
class Seat:
    """A player's start, when a hand alone does not say enough."""

    hand: list
    deck: list = field(default_factory=list)
    discards: list = field(default_factory=list)
    reserve: int = 0
    prayed: bool = False  # last round
    pebbles: int = 15  # in the deck, besides `deck`


class Scene:
    """Moves go straight to the state, so that chance can be scripted. For a log or undo, use `live`."""

    def __init__(self, game):
        self.game = game

    def play(self, *texts):
        """Play moves and outcomes of chance ("roll 2", "draw Sword") by their text."""
        for text in texts:
            self._resolve_chance(until=text)
            options = self._options()
            assert text in options, f"{text!r} is not among {list(options)}"
            self.state.apply(options[text])
        self._resolve_chance()
        return self

    def finish(self):
        """Everybody ends their turn until the round or the game is over, or a card asks something."""
        number = self.round
        while self.round == number and "end" in self.moves:
            self.play("end")
        return self

    def odds_after(self, text):
        """The outcomes of the chance step that this move would lead to."""
        twin = self.state.copy()
        twin.apply(self._options()[text])
        return {str(outcome): odds for outcome, odds in twin.chance_outcomes()}

    def live(self, seed=0):
        """A game that goes on from here through the public interface."""
        return mythtable.from_position(self.game.position(), seed)

    def refusal(self, text):
        with pytest.raises(mythtable.IllegalMove) as refused:
            self.live().play(text)
        return str(refused.value)

    def _options(self):
        state = self.state
        moves = [outcome for outcome, _ in state.chance_outcomes()] if state.is_chance else state.moves()
        return {str(move): move for move in moves}

    def _resolve_chance(self, until=None):
        while self.state.is_chance and until not in (options := self._options()):
            self.state.apply(options.get("draw Pebble") or options.get("roll 0") or next(iter(options.values())))

    @property
    def state(self):
        return inner_state(self.game)

    def __getattr__(self, name):
        """The state's plain fields: island, graveyard, reserves, round, first, to_move, over, winners."""
        return getattr(self.state, name)

    @property
    def moves(self):
        return [str(move) for move in self.state.moves()]

    def ways(self, start):
        """The legal moves that begin with these words."""
        return {text for text in self.moves if f"{text} ".startswith(f"{start} ")}

    @property
    def faiths(self):
        return faith.faiths(self.state)

    def bonus(self, seat):
        """How far a battler's Faith is above the number printed on their Entity."""
        state = self.state
        return self.faiths[seat] - state.setup.cards[state.table[state.entities[seat]].card].faith

    @property
    def battlers(self):
        return [seat for seat in range(self.game.players) if self.state.battling >> seat & 1]

    @property
    def hand_sizes(self):
        return [len(hand.cards) for hand in self.state.hands]

    def hand(self, seat):
        return self._names(self.state.hands[seat].cards)

    def deck(self, seat):
        return self._names(self.state.hands[seat].deck)

    def discards(self, seat):
        return self._names(self.state.discards[seat])

    def sees(self, observer, seat):
        """What the observer's view says of a player."""
        return self.game.view(observer).to_dict()["players"][seat]

    def _names(self, cards):
        return sorted(self.state.setup.cards[number].name for number in cards)


def table(*seats, island=0, graveyard=0, first=ANN, **options):
    """Round 1 after its roll, with a hand or a Seat for each player. Up to three, the rest have empty hands."""
    seats = _seats(seats)
    piles = [_piles(seat) for seat in seats]
    decks = [_deck(name, own) for name, own in zip(NAMES, piles, strict=False)]
    position = mythtable.new_game("gods", decks=decks, seed=0, **{"die": [0, 1, 2, 3], **options}).position()
    state = position["state"]
    state.update(phase="initial", first=first, turn=first, island=island, graveyard=graveyard, queue=[])
    state["prayed_last"] = [number for number, seat in enumerate(seats) if seat.prayed]
    for player, seat, own in zip(state["players"], seats, piles, strict=True):
        player.update({pile: [row["name"] for row in rows] for pile, rows in own.items()}, reserve=seat.reserve)
    return Scene(mythtable.from_position(position, seed=0))


def battle(*seats, **arrangement):
    """The same at the reveal: each player has placed the first card of their hand, or prayed if it is no Entity."""
    scene = table(*seats, **arrangement)
    hands = [_rows(seat.hand) for seat in _seats(seats)]
    for _ in hands:
        hand = hands[scene.to_move]
        scene.play(*([f"place {hand[0]['name']}", "end"] if hand and hand[0]["type"] == "Entity" else ["pray"]))
    return scene


def casting(text, ann=3, bob=4, cat=5, **arrangement):
    """A battle of three in which Ann holds a Spell named Test. Her 3, Bob's 4 and Cat's 5 can be other Entities."""
    return battle([ann, spell("Test", text)], [bob], [cat] if cat is not None else [], **arrangement)


def worn(row, wearer=ANN, ann=20, bob=20, **arrangement):
    """A battle of two in which Ann has just put this Accessory on somebody."""
    return battle([ann, row], [bob], **arrangement).play(f"equip {row['name']} on {NAMES[wearer]}")


def new_game_with(*rows):
    """A new game in which Ann's deck has these rows, and then enough others to be valid."""
    deck = {"name": "Ann", "cards": [*rows, entity("Filler", 1) | {"copies": 10}]}
    return mythtable.new_game("gods", decks=[deck, "greek", "norse"], seed=0)


def _seats(seats):
    return [seat if isinstance(seat, Seat) else Seat(seat) for seat in [*seats, *[[]] * (3 - len(seats))]]


def _rows(cards):
    return [entity(f"Plain {one}", one) if isinstance(one, int) else one for one in cards]


def _piles(seat):
    piles = {"hand": _rows(seat.hand), "deck": _rows(seat.deck), "discards": _rows(seat.discards)}
    piles["deck"] += [PEBBLE] * seat.pebbles
    if all(row["type"] != "Entity" for rows in piles.values() for row in rows):
        piles["deck"].append(entity("Statue", 0))  # a valid deck has an Entity
    return piles


def _deck(name, piles):
    rows = [row for pile in piles.values() for row in pile]
    copies = Counter(row["name"] for row in rows)
    distinct = {row["name"]: row for row in rows}
    return {"name": name, "cards": [row | {"copies": copies[key]} for key, row in distinct.items()]}
