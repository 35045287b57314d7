import json
import pickle

import pytest

from mythtable.core import language
from mythtable.core.language import worded
from mythtable.core.messages import (
    alternatives,
    capitalised,
    joined,
    merged,
    message_of,
    restored,
    series,
    stored,
    tr,
    trn,
)
from mythtable.server.http.languages import negotiate

POLISH = """
msgid ""
msgstr ""
"Language: pl\\n"
"Content-Type: text/plain; charset=utf-8\\n"
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);\\n"

#: web/a.js
msgid "{who} takes {count} card."
msgid_plural "{who} takes {count} cards."
msgstr[0] "{count} kartę bierze {who}."
msgstr[1] "{count} karty bierze {who}."
msgstr[2] "{count} kart bierze {who}."

#: core/a.py
msgid "red"
msgstr "czerwony"
"""


@pytest.fixture(autouse=True)
def polish(tmp_path, monkeypatch):
    (tmp_path / "pl_PL.po").write_text(POLISH, "utf-8")
    monkeypatch.setenv("MYTHTABLE_LOCALE", str(tmp_path))
    for cached in (caches := (language.catalogue_files, negotiate)):
        cached.cache_clear()
    yield
    for cached in caches:
        cached.cache_clear()


def takes(count):
    return trn("{who} takes {count} card.", "{who} takes {count} cards.", count, who=capitalised(tr("red")))


def test_a_message_is_english_until_it_is_worded():
    assert [takes(1), takes(2)] == ["Red takes 1 card.", "Red takes 2 cards."]
    assert worded([takes(1), takes(22), takes(5)], "pl-PL") == [
        "1 kartę bierze Czerwony.",
        "22 karty bierze Czerwony.",
        "5 kart bierze Czerwony.",
    ]


def test_only_messages_are_worded():
    data = {"red": "red", "word": tr("red"), "unknown": tr("blue"), "none": joined([]), "number": 1}
    assert worded(data, "pl-PL") == {"red": "red", "word": "czerwony", "unknown": "blue", "none": "", "number": 1}


def test_braces_in_a_fact_stay_text():
    assert worded(joined(["{0}", "", tr("red")]), "pl-PL") == "{0} czerwony"


def test_sentences_that_differ_only_in_an_item_are_merged():
    drawn = [tr("Drawn: {card}.", card=card) for card in (tr("red"), "B")]
    assert worded(merged(drawn), "pl-PL") == "Drawn: czerwony, B."
    assert merged([drawn[0], tr("Seen: {card}.", card="C")]) == "Drawn: red. Seen: C."
    assert merged([takes(2), takes(3)]) == "Red takes 2 cards. Red takes 3 cards."


def test_lists():
    assert [series("abc"), series("a"), series([]), alternatives(range(2))] == ["a, b and c", "a", "", "0 or 1"]


@pytest.mark.parametrize(
    "journey",
    [
        lambda message: pickle.loads(pickle.dumps(message)),
        lambda message: restored(json.loads(json.dumps(stored({"in": [message]}))))["in"][0],
        lambda message: message_of(pickle.loads(pickle.dumps(ValueError(message)))),
    ],
    ids=["pickled", "stored", "raised"],
)
def test_a_message_can_be_worded_after_it_is_kept(journey):
    kept = journey(takes(5))
    assert (kept, worded(kept, "pl-PL")) == ("Red takes 5 cards.", "5 kart bierze Czerwony.")


@pytest.mark.parametrize(
    ("header", "chosen"),
    [
        ("", "en"),
        ("pl", "pl-PL"),
        ("fr, PL-pl;q=0.8, en;q=0.7", "pl-PL"),
        ("pl;q=0.2, en-GB;q=0.9", "en"),
        ("pl;q=0", "en"),
        (";;q=,*", "en"),
    ],
)
def test_the_most_wanted_language_is_chosen(header, chosen):
    assert negotiate(header) == chosen
