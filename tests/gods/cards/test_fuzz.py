"""Whatever the damage, a reader gives a deck or names its mistakes. MYTHTABLE_FUZZ=20 tries 20 times as much."""

import json
import random
import zipfile
from io import BytesIO

import pytest

import mythtable
from mythtable.registry import WORKSHOP
from tests.gods.cards.invention import SCALE, say
from tests.gods.cards.language.wordings import IDIOMS
from tests.gods.cards.sheets.test_workbooks import packed
from tests.gods.scene import entity

ODD_WORDS = [*"\n.,:()'\"+-²٣½\0\ud800\u0301ß…", "'s", '""', "9" * 300, "+ 2", "-0", "1e9", "{0}", "$1", "if", "100"]
ODD_BYTES = [*(bytes([byte]) for byte in b'\0\n\r",;\t\xff\x81<>&9'), b"\xff\xfe", b"9" * 5000, b"XFD", b"<f>1</f>"]


def is_accepted(read, *arguments):
    try:
        deck = read(*arguments)
    except mythtable.BadDeck as refusal:
        mistakes = refusal.mistakes
    else:
        assert WORKSHOP.open(deck) == deck
        return True
    assert mistakes
    for mistake in mistakes:
        assert str(mistake).isprintable()
        assert json.dumps(mistake.to_dict())
        if mistake.span:
            assert mistake.cell[slice(*mistake.span)].lower() == mistake.word.lower()
    return False


def damaged(pieces, gifts, rng):
    for _ in range(rng.randint(1, 3)):
        place = rng.randrange(len(pieces) + 1)
        pieces = pieces[:place] + rng.choice(gifts) + pieces[place + rng.choice([0, 0, 1, 1, 4]) :]
    return pieces


@pytest.mark.slow
def test_damaged_text():
    rng, accepted = random.Random(0), 0
    gifts = [[word] for word in [*ODD_WORDS, *" ".join(text for text, _ in IDIOMS).split()]] + [[]] * 100
    for _ in range(600 * SCALE):
        text = rng.choice([say("line", rng), " ".join(rng.choice(IDIOMS))])
        card = {"name": "Test", "type": rng.choice(["Entity", "Accessory", "Spell"]), "faith": 0, "copies": 9}
        card["text"] = " ".join(damaged(text.split(), gifts, rng))
        accepted += is_accepted(WORKSHOP.open, {"name": "test", "cards": [card, entity("Other", 1)]})
    assert accepted > 3


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_damaged_csv(encoding):
    rng, raw = random.Random(0), WORKSHOP.write(WORKSHOP.starter(), "a.csv").decode("utf-8-sig").encode(encoding)
    tries = [damaged(raw, [*ODD_BYTES, b""], rng) for _ in range(120 * SCALE)]
    assert 0 < sum(is_accepted(WORKSHOP.read, "a.csv", one) for one in tries) < len(tries)


@pytest.mark.slow
def test_damaged_workbooks():
    rng, raw = random.Random(0), WORKSHOP.write(WORKSHOP.starter(), "a.xlsx")
    with zipfile.ZipFile(BytesIO(raw)) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    verdicts = set()
    for _ in range(20 * SCALE):
        name = rng.choice([*parts, *["xl/worksheets/sheet1.xml"] * 5])
        for file in (packed(parts | {name: damaged(parts[name], ODD_BYTES, rng)}), damaged(raw, ODD_BYTES, rng)):
            verdicts.add(is_accepted(WORKSHOP.read, "a.xlsx", file))
    assert verdicts == {True, False}  # each was read or refused, and the damage was neither all fatal nor all harmless
