"""Whatever the grammar can say plays to the end and keeps its secrets. MYTHTABLE_FUZZ=20 tries more.

many_games.py plays thousands of such games, and census.py counts what acts in them.
"""

import pytest

import mythtable
from mythtable.core.build import COMPILED
from mythtable.registry import WORKSHOP
from tests.checker.checker import Checker
from tests.gods.cards.census import ALL, Census
from tests.gods.cards.invention import ANCESTORS, SCALE, Breeder, invented_cards, table

# The grammar says the end of the round as a timing. The others have no wording that a text of one sentence reaches.
UNSAID = {"event round-end", "condition wearing", "count least", "count most"}


def test_the_texts_that_decks_are_bred_from_say_every_kind():
    breeder = Breeder(0)
    breeder.begin_with(ANCESTORS)
    assert [text for text in ANCESTORS if text not in breeder.phrases] == []
    assert ALL - set(breeder.said) <= UNSAID
    statements = ("If", "May", "Modes", "ForEach", "Repeat", "Lasting")
    assert all(breeder.said[f"statement {kind}"] for kind in statements)


@pytest.mark.skipif(COMPILED, reason="compiled code does not call a patched function")
def test_many_kinds_act_in_a_few_games_and_nothing_acts_that_is_refused_for_doing_nothing():
    census = Census().play(range(30 * SCALE), invented_cards())
    assert len(ALL) - len(census.idle()) > 60
    assert not census.wronged


@pytest.mark.parametrize("seed", range(2 * SCALE))
def test_a_game_ends(seed):
    game = mythtable.new_game("gods", decks=table(seed), seed=seed, max_rounds=6)
    bots = [mythtable.new_bot(level, seed) for level in ("adept", "novice", "random", "random", "novice")]
    for _ in range(20_000):
        if not game.over:
            game.play(bots[game.to_move].choose(game.view(game.to_move)))
    assert game.winners


@pytest.mark.parametrize("seed", range(8 * SCALE))
def test_a_game_passes_the_checker(seed):
    decks = table(1000 + seed)
    checker = Checker("gods", seed, wildness=0.8, zeal=0.7, share=0.25, decks=decks, max_rounds=2, goal=30)
    assert checker.run().seen["secret"]


@pytest.mark.parametrize("kind", ["csv", "tsv", "xlsx"])
def test_a_written_deck_reads_back_the_same(kind):
    for deck in map(WORKSHOP.open, table(0, stored=False)):
        name = f"{deck['name']}.{kind}"
        assert WORKSHOP.read(name, WORKSHOP.write(deck, name)) == deck
