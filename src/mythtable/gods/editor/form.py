"""The editor's fields for the card game, and what a page needs to draw its cards."""

from collections.abc import Iterator
from typing import Final

from mythtable.core.abilities.editor import Entry, Form, Item, Path, Section, items, viewer_entry
from mythtable.core.io.json_fields import Field
from mythtable.core.messages import tr
from mythtable.gods.cards.card import BLANK
from mythtable.gods.cards.deck import MOST_CARDS
from mythtable.gods.cards.own_words import name_of
from mythtable.gods.cards.terms import ACCESSORY, ENTITY, SPELL, TYPES
from mythtable.gods.display.standing import has_faith
from mythtable.gods.editor.completing import MOST_ON_THE_TABLE, TURN_PHASES, can_be, setup_of
from mythtable.gods.editor.sketching import MARKS, MOST_SEATS, STATUSES, use_name
from mythtable.gods.rules import faith
from mythtable.gods.rules.piece import Piece
from mythtable.gods.rules.setup import BUILT_IN, OPTIONS, PLAYER_COUNTS, GodsSetup
from mythtable.gods.rules.state import GodsState
from mythtable.gods.text.legend import TERMS, legend

_OPTIONS: Final = {option.name: option for option in OPTIONS}
_MOST: Final = 999
_MARK_TERMS: Final = ("prayed", "silenced", "shielded", "no-spells", "no-accessories")
_LISTS: Final = {
    "phases": items(TURN_PHASES, (TERMS[phase][0] for phase in TURN_PHASES)),
    "statuses": items(STATUSES, (tr("Yet to choose"), tr("Praying"), tr("In the battle"), tr("Defeated"))),
    "marks": items(MARKS, (TERMS[term][0] for term in _MARK_TERMS)),
    "decks": [Item(choice.value, choice.label) for choice in _OPTIONS["decks"].choices if choice.value in BUILT_IN],
    "yes or no": [Item(False, tr("No")), Item(True, tr("Yes"))],
}


def form(sketch: Field, s: GodsState | None) -> Form:
    setup = setup_of(sketch)
    seats, lists = range(setup.players), dict(_LISTS)
    lists["seats"] = [Item(seat, name) for seat, name in enumerate(setup.seat_names)]
    players = sketch["players"].items(MOST_SEATS, MOST_SEATS)
    sections = [Section("table", tr("Table"), list(_table(setup, sketch)))]
    for seat in seats:
        lists |= _card_lists(setup, seat)
        entries = list(_player(setup, seat, players[seat], sketch["phase"].value == "battle"))
        sections.append(Section(f"seat{seat}", setup.seat_names[seat], entries, seat=seat))
    picture = {
        "decks": [deck.to_dict() for deck in setup.decks],
        "names": setup.seat_names,
        "legend": legend(setup),
        "faiths": [faith.faiths(s)[seat] if s and has_faith(s, seat) else None for seat in seats],
    }
    return Form(sections, lists, picture)


def _card_lists(setup: GodsSetup, seat: int) -> dict[str, list[Item]]:
    numbers = sorted(set(setup.full_decks[seat]), key=lambda n: (TYPES.index(setup.cards[n].type), setup.cards[n].name))
    cards = [
        (card, Item(card.name, name_of(card), ("card", seat, card.name))) for card in (setup.cards[n] for n in numbers)
    ]
    lists = {f"{role} {seat}": [item for card, item in cards if can_be(card, role)] for role in TYPES}
    uses = []
    for number, (card, item) in zip(numbers, cards, strict=True):
        faces = [card.face] if card.worn in (None, card.face) else [card.face, card.worn or BLANK]
        actives = [(Piece(number, seat, card.type, seat, face), ability) for face in faces for ability in face.actives]
        for nth, (piece, ability) in enumerate(actives, 1):
            label = tr("{card}, ability {number}", card=item.label, number=nth) if actives[1:] else item.label
            uses.append(Item(use_name(setup, piece, ability), label, item.art))
    return lists | {f"cards {seat}": [item for _, item in cards], f"uses {seat}": uses}


def _table(setup: GodsSetup, sketch: Field) -> Iterator[Entry]:
    yield Entry(("options", "players"), tr("Players"), "number", least=PLAYER_COUNTS[0], most=MOST_SEATS)
    for seat in range(setup.players):
        yield Entry(("options", "decks", seat), tr("Deck of seat {number}", number=seat + 1), "one", "decks")
    yield viewer_entry()
    yield Entry(("round",), tr("Round"), "number", least=1, most=_MOST)
    yield Entry(("phase",), tr("Phase"), "one", "phases")
    yield Entry(("first",), tr("First Player"), "one", "seats")
    yield Entry(("turn",), tr("Whose turn"), "one", "seats")
    yield Entry(("island",), tr("Followers on the Island"), "number", most=_MOST)
    yield Entry(("graveyard",), tr("Followers in the Graveyard"), "number", most=_MOST)
    goal, usual = _OPTIONS["goal"], _OPTIONS["goal"].unset or ""
    yield Entry(("options", "goal"), goal.label, "number", least=1, most=99, unset=usual, meaning=usual, rare=True)
    if sketch["phase"].value == "battle":
        yield Entry(("acted",), tr("Has anything been played in this turn?"), "one", "yes or no", rare=True)
        quiet = tr("Turns just before in which nothing happened")
        yield Entry(("quiet_turns",), quiet, "number", most=setup.players - 1, rare=True)


def _player(setup: GodsSetup, seat: int, player: Field, in_battle: bool) -> Iterator[Entry]:
    """A field that does not apply now is folded away, and not dropped, since it may hold something."""
    at, absent = ("players", seat), player["status"].value in ("waiting", "praying")

    def pile(path: Path, label: str, of: str = "cards", rare: bool = False, most: int = MOST_ON_THE_TABLE) -> Entry:
        return Entry((*at, *path), label, "pile", f"{of} {seat}", most=most, by_name=True, rare=rare)

    yield Entry((*at, "status"), tr("In this round"), "one", "statuses")
    yield Entry((*at, "reserve"), tr("Followers in the reserve"), "number", most=99)
    unknown, entities = tr("Unknown"), f"{ENTITY} {seat}"
    yield Entry((*at, "entity"), tr("Entity"), "one", entities, unset=unknown, by_name=True, rare=absent)
    for host in sorted(range(setup.players), key=lambda host: host != seat):
        label = tr("Accessories") if host == seat else tr("Accessories played on {who}", who=setup.seat_names[host])
        yield pile(("accessories", host), label, ACCESSORY, rare=absent or host != seat or not in_battle)
    yield pile(("spells",), tr("Spells cast in this round"), SPELL, rare=absent)
    change = tr("What Spells and abilities have added or taken. Accessories and Constants count by themselves.")
    label = tr("Change of Faith")
    yield Entry((*at, "modifier"), label, "number", least=-_MOST, most=_MOST, meaning=change, rare=absent)
    yield pile(("hand",), tr("Known cards in the hand"), most=MOST_CARDS)
    yield Entry((*at, "unknown_hand"), tr("Unknown cards in the hand"), "number", most=MOST_CARDS)
    yield pile(("discards",), tr("Discard pile"), most=MOST_CARDS)
    yield Entry((*at, "unknown_discards"), tr("Further discards, not listed"), "number", most=MOST_CARDS)
    yield Entry((*at, "marks"), tr("Marks"), "set", "marks", most=len(MARKS), rare=True)
    yield pile(("used",), tr("Active abilities used"), "uses", rare=True)
    yield pile(("gone",), tr("Destroyed or spent in this round"), rare=True)
    yield pile(("returned",), tr("Returned to the hand in this round"), rare=True)
