"""A deck that one reader accepts is carried whole by every writer and reader. MYTHTABLE_FUZZ=20 tries more."""

import json

import pytest
from hypothesis import HealthCheck, Phase, assume, example, given, settings
from hypothesis import strategies as st

import mythtable
from mythtable.core.records.record import open_record
from mythtable.gods.cards.rows import LONGEST
from mythtable.registry import GAMES, WORKSHOP
from tests.core.games import play_on
from tests.gods.cards.invention import SCALE
from tests.gods.cards.sheets.test_sheets import HEADER, sheet
from tests.server.harness import ok

# What some reader takes for something else.
AWKWARD = [
    *("-", "n/a", "#N/A", "=1", "+2", "@a", "'", "'-3", '"', '""', "\\", "&amp;", "<b>", "_x0041_", "1.0", "007", "x3"),
    *("Total", "Spells", "name", "and so", "Who?me", "Ã©", "Trov‹o", "e\u0301", "\u0958", "ß", "“—”", "😀", "#2", "on"),
    *(" ", "\xa0", "\t", "\n", "\r\n", "\n\n", "\u2028", ",", ";", "|", "/"),
]
TEXTS = [
    "On Play: draw 1 card",
    "On Play: +2 Faith.\nVictory: draw 1 card.",
    "Victory: draw 1 card, then draw 1 card.",
]
LETTERS = st.characters(categories=("L", "M", "N", "P", "S"), max_codepoint=0x1F64F).filter(str.isprintable)


@st.composite
def cells(draw, column):
    cell = "".join(draw(st.lists(st.sampled_from(AWKWARD) | LETTERS, max_size=3)))
    return (cell * draw(st.sampled_from([1, 1, 1, 600])))[: LONGEST[column]]


@st.composite
def cards(draw):
    many_tags = ",".join(chr(0x4E00 + number) for number in range(100))
    return {
        "name": draw(cells("name").filter(str.strip)),
        "type": draw(st.sampled_from(["Entity", "Accessory"])),
        "faith": draw(st.sampled_from(["0", "three", "99"])),
        "copies": draw(st.sampled_from(["", "0", "2", "99"])),
        "tags": draw(cells("tags") | st.just(many_tags)),
        "text": draw(st.sampled_from(TEXTS)),
        "flavor": draw(cells("flavor")),
    }


FILLER = dict(zip(HEADER, ["Filler", "Entity", "1", "10", "", "", ""], strict=True))


@st.composite
def decks(draw):
    """As the reader of data or the reader of sheets accepted it."""
    rows = [*draw(st.lists(cards(), min_size=1, max_size=3)), FILLER]
    try:
        if draw(st.booleans()):
            return WORKSHOP.open({"name": "mine", "cards": rows})
        text = sheet([HEADER, *(row.values() for row in rows)], lineterminator="\r\n")
        return WORKSHOP.read("mine.csv", text.encode())
    except mythtable.BadDeck:
        assume(False)


def every_awkward_cell():
    words = [word for word in AWKWARD if word.strip()]
    rows = [FILLER | {"name": word, "copies": 1, "tags": word, "text": TEXTS[0], "flavor": word} for word in words]
    rows = [row for row in rows if row["name"] not in ('""', "'-3")]  # a move could take these for other cards
    return WORKSHOP.open({"name": "mine", "cards": rows})


def largest():
    """500 cards, with tags and flavors at their limits in letters of four bytes.

    Each process takes half a minute to read so many of the longest texts, so all have one only with MYTHTABLE_FUZZ.
    """
    tags = ["😀" * 200]
    card = FILLER | {"copies": 1, "tags": tags, "flavor": "😀" * 600}
    texts = ["On Play:" + " Draw 1 card." * (45 if SCALE > 1 or n < 10 else 1) for n in range(500)]
    rows = [card | {"name": f"{n:03}", "text": text} for n, text in enumerate(texts)]
    return WORKSHOP.open({"name": "mine", "cards": rows})


def tries(count):
    return settings(
        max_examples=count * SCALE,
        derandomize=True,
        deadline=None,
        database=None,
        suppress_health_check=list(HealthCheck),
        phases=[Phase.explicit, Phase.generate],
    )


def through_a_sheet(deck, kind):
    raw = WORKSHOP.write(deck, f"mine.{kind}")
    assert WORKSHOP.read(f"mine.{kind}", raw) == deck
    return raw


def through_the_server(site, deck):
    def call(method, path, body=None, token=None):
        return ok(site.call(method, path, token, body and json.dumps(body, ensure_ascii=False).encode()))

    kept = call("POST", "/api/decks", {"deck": deck})
    assert call("GET", f"/api/decks/{kept['id']}")["deck"] == deck
    options = {"decks": [deck, kept["id"], deck]}
    table = call("POST", "/api/tables", {"game": "gods", "seats": ["human", "random", "random"], "options": options})
    record = call("GET", f"/api/tables/{table['id']}/record", token=table["seats"][0]["token"])
    assert record["position"]["setup"]["decks"] == [WORKSHOP.in_play(deck)] * 3
    assert call("POST", "/api/records", record)["id"]


def through_files(deck, path):
    game = play_on(mythtable.new_game("gods", decks=[deck, "greek", deck], seed=1), 12)
    game.save(path)
    position = json.loads(json.dumps(game.position()))
    assert position["setup"]["decks"][0] == WORKSHOP.in_play(deck)
    assert mythtable.load(path).position() == mythtable.from_position(position).position() == position
    path.write_text(json.dumps(game.record()), encoding="utf-8")
    assert open_record(path, GAMES).caveat == ""


@tries(100)
@given(decks())
@example(every_awkward_cell())
@pytest.mark.slow
def test_data_drafts_csv_and_tsv(deck):
    assert WORKSHOP.open(json.loads(json.dumps(deck))) == deck
    for kind in ("csv", "tsv"):
        draft = WORKSHOP.read_draft(f"mine.{kind}", through_a_sheet(deck, kind))["draft"]
        assert WORKSHOP.open(draft) == WORKSHOP.read("mine.csv", WORKSHOP.write(draft, "mine.csv")) == deck


@tries(8)
@given(deck=decks())
@example(deck=every_awkward_cell())
def test_workbooks_records_saves_positions_tables_and_kept_decks(site, tmp_path_factory, deck):
    through_a_sheet(deck, "xlsx")
    through_files(deck, tmp_path_factory.mktemp("game") / "game.json")
    through_the_server(site, deck)


@pytest.mark.slow
def test_the_largest_deck(site):
    deck = largest()
    for kind in ("csv", "xlsx"):
        through_a_sheet(deck, kind)
    through_the_server(site, deck)
