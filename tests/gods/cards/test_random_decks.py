"""Whatever the grammar can say parses, plays to the end and keeps its secrets. MYTHTABLE_FUZZ=20 tries more."""

import random

import pytest

import mythtable
from mythtable.gods.cards.compiler import compile_text
from mythtable.gods.cards.parser import parse
from mythtable.registry import WORKSHOP
from tests.checker.checker import Checker
from tests.gods.cards.invention import SCALE, TAGS, random_deck, say, valid_text


def table(seed, stored=True):
    """Decks that were `stored` can have text that does nothing."""
    rng = random.Random(seed)
    return [random_deck(name, rng, stored) for name in "ABCDE"[: 3 + seed % 3]]


def test_all_that_the_grammar_can_say_parses():
    rng = random.Random(0)
    for _ in range(500 * SCALE):
        parse(f"{say('start', rng)} {say('sentence', rng)}", TAGS)


def test_typing_habits_and_idioms_leave_the_rest_of_a_card_alone():
    rng = random.Random(0)
    for _ in range(50 * SCALE):
        text = valid_text("Spell", rng)
        meant = compile_text(f"{text} Victory: draw 1 card.", "Spell", TAGS)
        assert compile_text(f"{text} When you win, draw a card", "Spell", TAGS) == meant
        assert compile_text(f"{text} Victory: draw 1 card".upper().replace(" . ", "\n"), "Spell", TAGS) == meant


@pytest.mark.parametrize("seed", range(6 * SCALE))
def test_a_game_ends(seed):
    game = mythtable.new_game("gods", decks=table(seed), seed=seed, max_rounds=20)
    bots = [mythtable.new_bot(level, seed) for level in ("adept", "novice", "random", "random", "novice")]
    for _ in range(20_000):
        if not game.over:
            game.play(bots[game.to_move].choose(game.view(game.to_move)))
    assert game.winners


@pytest.mark.parametrize("seed", range(2 * SCALE))
def test_a_game_passes_the_checker(seed):
    assert Checker("gods", seed, wildness=0.8, decks=table(1000 + seed), max_rounds=3, goal=30).run().seen["secret"]


@pytest.mark.parametrize("kind", ["csv", "tsv", "xlsx"])
def test_a_written_deck_reads_back_the_same(kind):
    for deck in map(WORKSHOP.open, table(0, stored=False)):
        name = f"{deck['name']}.{kind}"
        assert WORKSHOP.read(name, WORKSHOP.write(deck, name)) == deck
