"""Each move that a rules page quotes is one that seeded games offer, give or take its colours, hexes and seats."""

import random
import re

import pytest

import mythtable
from mythtable.core.words import fold
from tests.manual.pages import ROOT, spans

WELL = "On their turn, the wearer may discard 2 cards to destroy this card."
# The five decks never ask some questions. This one is named after one of them, since the page's seats are.
ASKING = {
    "name": "Greek",
    "cards": [
        {
            "name": "Odin",
            "type": "Entity",
            "faith": 3,
            "copies": 4,
            "text": "On Play: choose one: +1 Faith; or draw a card.",
        },
        {"name": "Well", "type": "Accessory", "copies": 3, "text": WELL},
        {"name": "Raid", "type": "Spell", "copies": 3, "text": "Put a card from your hand on top of your deck."},
        {"name": "Toll", "type": "Spell", "copies": 3, "text": "Choose a number from 0 to 3. Draw that many cards."},
    ],
}
TABLES = {
    "delphi": [{"players": 4, "ships": "draft", "rules": rules, "max_rounds": 60} for rules in ("summary", "rulebook")],
    "gods": [{"players": 5}, {"decks": [ASKING, "norse", "yoruba"]}],
}
ANY = {
    "delphi": r"\b(red|black|pink|blue|yellow|green|phi|psi|sigma|omega)\b",
    "gods": r"\b(christian|greek|norse|egyptian|yoruba)('s .*)?",
}
MOST_GAMES = 100


def offered(name):
    """The legal moves at each decision of random games."""
    for seed in range(MOST_GAMES):
        game, luck = mythtable.new_game(name, seed=seed, **TABLES[name][seed % len(TABLES[name])]), random.Random(seed)
        while not game.over:
            yield (moves := game.moves())
            game.play(luck.choice(moves))


@pytest.mark.parametrize("name", TABLES)
def test_quoted_moves_are_real(name):
    def shape(text):
        return re.sub(ANY[name], "_", re.sub(r"\b[a-o]\d+\b", "hex", fold(text)))

    missing = {shape(span): span for span in spans(ROOT / f"docs/{name}.md") if re.match(r"[a-z]+ [^-]", span)}
    assert len(missing) > 8
    seen = set()
    for moves in offered(name):
        for text in set(map(str, moves)) - seen:
            seen.add(text)
            missing.pop(shape(text), None)
        if not missing:
            break
    assert list(missing.values()) == []
