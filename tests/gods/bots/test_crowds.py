"""On a table of hundreds of cards, the bots and the coach do a bounded amount of work. It is counted, not timed."""

import sys

import pytest

import mythtable
from mythtable.coach.hint import hint
from mythtable.gods.cards.terms import ACCESSORY
from mythtable.gods.rules import battlefield, faith, queries
from tests.gods.scene import ANN, Seat, accessory, battle

COUNTING = "+1 Faith for each Accessory in play."


def crowded(text, worn=117, held=10):
    """Each of three Entities wears so many Accessories with this text."""
    rows = [accessory(f"Charm {n}", text) for n in range(held)]
    scene = battle(*[Seat([3, *rows], deck=[rows[n % held] for n in range(worn)])] * 3, island=3)
    s = scene.state
    for seat, hand in enumerate(s.hands):
        for card in [card for card in hand.deck if s.setup.cards[card].type == ACCESSORY]:
            hand.deck.remove(card)
            s.table.append(battlefield.piece_of(s, card, ACCESSORY, seat))
    return scene.live()


def calls(function, work):
    count = 0

    def watch(frame, event, _):
        nonlocal count
        count += event == "call" and frame.f_code is function.__code__

    sys.setprofile(watch)
    try:
        work()
    finally:
        sys.setprofile(None)
    return count


@pytest.mark.skipif(not queries.__file__.endswith(".py"), reason="Compiled calls cannot be watched.")
def test_cards_that_count_each_other_are_counted_once():
    state = crowded(COUNTING).state
    assert calls(queries.accessories, lambda: faith.faiths(state)) == 1
    assert faith.faiths(state) == [3 + 117 * 351] * 3


def tries(level, game, monkeypatch):
    made = []
    for module in ("lookahead", "master.lines"):
        monkeypatch.setattr(f"mythtable.gods.bots.{module}.pause", lambda: made.append(1))
    if level == "hint":
        hint(game.view(ANN))
    else:
        assert mythtable.new_bot(level, seed=1).choose(game.view(ANN)) in game.moves()
    return len(made)


@pytest.mark.parametrize("level", ["novice", "adept", "master", "hint"])
@pytest.mark.parametrize(
    ("text", "most"),
    [(COUNTING, 400), (f"{COUNTING} " * 12, 80), ("Active: destroy a chosen Accessory.", 30)],
    ids=["counting", "counting often", "aiming"],
)
@pytest.mark.slow
def test_a_dear_try_counts_for_many(level, text, most, monkeypatch):
    assert 0 < tries(level, crowded(text), monkeypatch) <= most
