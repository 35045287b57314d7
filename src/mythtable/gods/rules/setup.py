"""The options and the decks of one game."""

from __future__ import annotations

import os
from collections.abc import Sequence
from functools import lru_cache
from typing import Final

from mythtable.core.errors import BadDeck, BadOption, BadRecord
from mythtable.core.game_type import Setup
from mythtable.core.io.json_fields import Data, Field
from mythtable.core.luck import Luck
from mythtable.core.messages import alternatives, joined, message_of, tr, trn
from mythtable.core.options import Choice, Option, a_seat, check_options, listed, number, whole
from mythtable.core.words import did_you_mean, fold, quote
from mythtable.gods.cards import deck
from mythtable.gods.cards.card import Card
from mythtable.gods.cards.deck import Deck
from mythtable.gods.cards.own_words import TITLES, title_of
from mythtable.gods.cards.statements import WHENEVER
from mythtable.gods.cards.terms import ENTITY, SPELL
from mythtable.gods.rules.moves import Notation, refuse_clashes

TITLE: Final = tr("Battle of the Gods")
PLAYER_COUNTS: Final = range(3, 6)
BUILT_IN: Final = ("christian", "greek", "norse", "egyptian", "yoruba")
GOALS: Final = {3: 10, 4: 8, 5: 7}
# The bits of `GodsSetup.uses`, which say how each card can be played.
AS_ENTITY: Final = 1
AS_SPELL: Final = 2
WHILE_BLIND: Final = 4
WORN: Final = 8
AIMED: Final = 16  # as a Spell, it needs something to choose
_BY_CHANCE: Final = "random"
_NAMED: Final = [*BUILT_IN, _BY_CHANCE]
_DECK_NAMES: Final = alternatives([*_NAMED, tr("an xlsx or CSV file")])


def _decks(value: object) -> list[object]:
    decks = listed(value)
    if len(decks) not in PLAYER_COUNTS or not all(isinstance(one, str | dict | os.PathLike) for one in decks):
        raise ValueError
    return decks


def _faces(value: object) -> list[int]:
    faces = [whole(face, 0, 99) for face in listed(value)]
    if not 1 <= len(faces) <= 100:
        raise ValueError
    return faces


OPTIONS: Final = (
    number(
        "players",
        tr("Players"),
        tr("How many play."),
        PLAYER_COUNTS[0],
        PLAYER_COUNTS[-1],
        unset=tr("3, or one a deck"),
    ),
    Option(
        "decks",
        tr("Deck"),
        tr("The pantheon that each player leads."),
        tr("3 to 5 decks, one for every seat (as in mine.csv,greek,random), each {deck}", deck=_DECK_NAMES),
        None,
        _decks,
        "choice",
        (
            Choice(_BY_CHANCE, tr("By chance"), tr("One of the decks that nobody else has.")),
            Choice(
                "christian",
                TITLES["christian"],
                tr("Profits from praying and from losing, and converts a Follower at a time."),
            ),
            Choice(
                "greek", TITLES["greek"], tr("Piles Accessories on one mighty hero, and must keep that hero alive.")
            ),
            Choice(
                "norse",
                TITLES["norse"],
                tr("Starts slowly, sends Followers to the Graveyard and draws Faith from them."),
            ),
            Choice("egyptian", TITLES["egyptian"], tr("Curses rivals, reuses its discards and revives the dead.")),
            Choice(
                "yoruba", TITLES["yoruba"], tr("Casts Spell upon Spell, sees hidden cards and turns a battle round.")
            ),
        ),
        unset=tr("dealt by chance"),
    ),
    number(
        "goal",
        tr("Followers to win"),
        tr("How many Followers win the game; 6 makes a quick one."),
        1,
        99,
        unset=tr("10, 8 or 7 for 3, 4 or 5 players"),
    ),
    a_seat(
        "first",
        tr("First Player"),
        tr("Who opens the first round: by custom, whoever last read a comic on a Saturday."),
        PLAYER_COUNTS[-1],
        unset=tr("by chance"),
    ),
    Option(
        "die",
        tr("Follower die"),
        tr("The faces of the die that brings new Followers to the Island."),
        tr("1 to 100 numbers from 0 to 99"),
        (1, 1, 2, 2, 3, 3),
        _faces,
        "numbers",
        bounds=(0, 99),
    ),
    number(
        "max_rounds",
        tr("Round limit"),
        tr("After this round, whoever has most Followers wins."),
        1,
        1_000_000,
        default=100,
    ),
)


class _Seating:
    """All that follows from the decks and their order, which games therefore share."""

    def __init__(self, decks: tuple[Deck, ...]) -> None:
        self.seat_names: Final = _seat_names(decks)
        for one in decks:
            refuse_clashes(one, self.seat_names)
        self.cards: tuple[Card, ...] = ()
        self.owners: tuple[int, ...] = ()
        self.full_decks: tuple[tuple[int, ...], ...] = ()
        for seat, one in enumerate(decks):
            numbered = enumerate(one.cards, len(self.cards))
            self.full_decks += (tuple([number for number, card in numbered for _ in range(card.copies)]),)
            self.cards += one.cards
            self.owners += (seat,) * len(one.cards)
        self.uses: Final = tuple([_uses(card) for card in self.cards])
        self.notation: Final = Notation(self.seat_names, self.cards)
        # Without a card that says more than plain effects, the rules need keep no track of events.
        self.eventful: Final = any(_is_eventful(one) for one in decks)
        abilities = [one for card in self.cards for one in card.abilities()]
        self.counted: Final = {kind for one in abilities for kind in one.counted}
        heard = self.counted | {event.kind for one in abilities if one.when == WHENEVER for event in one.events}
        self.watches_faith: Final = "gain-faith" in heard or "lose-faith" in heard
        steps = [step for one in abilities for step in one.program]
        # Whether a price may need certain cards. Among plain effects only "replace" does.
        self.spares: Final = self.eventful or any(step.verb == "replace" and step.giver for step in steps)
        self.counters: Final = sorted({step.name for step in steps if step.verb == "add-counters"})


class GodsSetup(Setup):
    """The cards of all seats are numbered together, so a card's number also says who owns it."""

    def __init__(self, options: Data, decks: Sequence[Deck]) -> None:
        self.players = len(decks)
        self.decks = tuple(decks)
        self.goal: int = options["goal"] or GOALS[self.players]
        self.die: tuple[int, ...] = tuple(options["die"])
        self.max_rounds: int = options["max_rounds"]
        if (options["first"] or 0) >= self.players:
            seats = {"last": self.players - 1, "given": options["first"]}
            raise BadOption(tr("The option first takes a seat from 0 to {last}, not {given}.", **seats))
        names = [one.name for one in decks]
        self.options = options | {"players": self.players, "decks": names, "goal": self.goal, "die": list(self.die)}
        seating = _seating(self.decks)
        self.seat_names = seating.seat_names
        self.cards = seating.cards
        self.owners = seating.owners
        self.full_decks = seating.full_decks
        self.uses = seating.uses
        self.notation = seating.notation
        self.eventful = seating.eventful
        self.spares = seating.spares
        self.counted = seating.counted
        self.watches_faith = seating.watches_faith
        self.counters = seating.counters
        self._twins: dict[int | None, GodsSetup] = {}

    def for_observer(self, seat: int | None) -> GodsSetup:
        """A twin with moves of its own: which moves have been made so far would tell what others hold."""
        if seat not in self._twins:
            twin = GodsSetup(self.options, self.decks)
            twin.notation = Notation(self.seat_names, self.cards)
            self._twins[seat] = twin
        return self._twins[seat]

    def __reduce__(self) -> tuple[type[GodsSetup], tuple[Data, tuple[Deck, ...]]]:
        return GodsSetup, (self.options, self.decks)

    def to_dict(self) -> Data:
        options = self.options | {"decks": list(self.options["decks"]), "die": list(self.die)}
        return {"options": options, "decks": [one.to_dict() for one in self.decks]}

    def as_options(self) -> Data:
        return self.options | {"decks": [one.to_dict() for one in self.decks]}


@lru_cache(maxsize=256)
def _is_eventful(one: Deck) -> bool:
    return not all(ability.plain for card in one.cards for ability in card.abilities())


def _uses(card: Card) -> int:
    played = AS_ENTITY if card.type == ENTITY else AS_SPELL if card.type == SPELL else 0
    if card.face.on_play and card.face.abilities[card.face.on_play[0]].needs:
        played |= AIMED
    return played | (WHILE_BLIND if card.blind else 0) | (WORN if card.worn is not None and card.type != SPELL else 0)


@lru_cache(maxsize=128)
def _seating(decks: tuple[Deck, ...]) -> _Seating:
    return _Seating(decks)


def _seat_names(decks: Sequence[Deck]) -> tuple[str, ...]:
    titles = [title_of(one) for one in decks]
    if len(set(map(fold, titles))) == len(titles):
        return tuple(titles)
    return tuple(joined([title, seat + 1]) for seat, title in enumerate(titles))


def deal_setup(options: Data, luck: Luck) -> GodsSetup:
    wanted = options["decks"] or [_BY_CHANCE] * (options["players"] or 3)
    if options["players"] not in (None, len(wanted)):
        names = {"players": options["players"], "decks": trn("{count} deck", "{count} decks", len(wanted))}
        raise BadOption(tr("The option decks takes one deck a seat: {players} players, but {decks}.", **names))
    wanted = [
        fold(one) if isinstance(one, str) and one not in _NAMED and fold(one) in _NAMED else one for one in wanted
    ]
    spare = luck.shuffled([name for name in BUILT_IN if name not in wanted])
    return GodsSetup(options, [open_deck(spare.pop() if one == _BY_CHANCE else one) for one in wanted])


def open_deck(wanted: str | os.PathLike[str] | Data, stored: bool = True) -> Deck:
    """A table's options, and so its rematch, hold decks as data: those may have been `stored` long ago."""
    if isinstance(wanted, dict):
        try:
            return deck.from_data(Field(wanted, "deck"), stored)
        except BadRecord as cause:
            raise BadDeck(message_of(cause)) from None
    if wanted in BUILT_IN:
        return deck.built_in(str(wanted))
    if isinstance(wanted, str) and not any(mark in wanted for mark in "./\\"):
        unknown = tr("There is no deck {name}. Choose {decks}.", name=quote(wanted), decks=_DECK_NAMES)
        raise BadOption(joined([unknown, did_you_mean(wanted, BUILT_IN)]))
    return deck.from_file(wanted)


def read_setup(field: Field) -> GodsSetup:
    options = check_options(TITLE, OPTIONS, field["options"].mapping())
    count = options["players"] or 3
    return GodsSetup(options, [deck.from_data(one) for one in field["decks"].items(count, count)])
