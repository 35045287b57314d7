"""The search of `deck tune`, on made-up games, where the truth is known."""

import random
from collections import Counter
from contextlib import closing
from functools import cache, partial

import pytest

from mythtable.balance.tuning.adjustments import UNCHANGED, adjustments_of, is_sound
from mythtable.balance.tuning.order import USUAL_GAMES, Dealer, Order
from mythtable.balance.tuning.search import Search
from mythtable.core.luck import Luck
from mythtable.registry import WORKSHOP
from tests.balance.made_up_games import Truth, edge, faith_30, games, too_strong

GREEK = WORKSHOP.open("greek")
ADJUSTMENTS = cache(partial(adjustments_of, GREEK, ()))


def search(truth, seed=1, adjustments=ADJUSTMENTS, played=None):
    rng, strength = random.Random(seed), cache(truth.strength)

    def play(versions):
        sets = [games(strength(version), rng) for version in versions]
        if played is not None:
            played.extend((one.stage, ending) for endings in sets for ending in endings)
        return sets

    one = Search(play, adjustments, lambda _: True, Luck.from_seed(seed), USUAL_GAMES)
    found = one.run()
    assert one.games <= USUAL_GAMES
    return found


@pytest.mark.parametrize(("start", "points"), [(0.7, 15), (-1.07, -15)])
def test_a_deck_15_points_off_is_mended_with_few_changes_whose_effects_are_right(start, points):
    assert round(100 * edge(start)) == points
    truth, played = Truth(GREEK, start, 1), []
    found = search(truth, played=played)
    strength = truth.strength(found.version)
    assert found.fair
    assert abs(edge(strength)) < 0.03
    assert len(found.version) <= 4
    assert {id(ending) for ending in found.after} <= {id(ending) for stage, ending in played if stage == "confirming"}
    total = sum(truth.effect(*change) for change in found.version)
    for number, value in found.version:
        share, effect = truth.effect(number, value) / total, found.effects[number]
        assert effect.value == pytest.approx(share * (edge(strength) - edge(start)), abs=3 * effect.error)
        assert effect.error < 0.025


def test_one_card_is_the_only_change():
    deck = too_strong()
    truth = Truth(deck, 1.2, 1, {("Herakles", "faith"): faith_30})
    [(number, faith)] = search(truth, adjustments=partial(adjustments_of, deck, ())).version
    assert (deck["cards"][number.row]["name"], number.column) == ("Herakles", "faith")
    assert faith <= 5


def test_a_fair_deck_is_left_alone_and_one_just_outside_seldom_passes():
    found = search(Truth(GREEK, 0, 1))
    assert (found.fair, found.version) == (True, UNCHANGED)
    assert 0.03 < edge(0.16) < 0.033
    passed = Counter(search(Truth(GREEK, 0.16, 1), seed, lambda _: []).fair for seed in range(40))
    assert passed[True] <= 2


def test_what_numbers_cannot_mend_is_a_failure_with_the_nearest_version():
    truth = Truth(GREEK, 2, 1, {("Herakles", "faith"): lambda faith: 0.25 * faith})
    found = search(truth, adjustments=partial(adjustments_of, GREEK, set(range(20)) - {3}))
    assert not found.fair
    assert 0.03 < edge(truth.strength(found.version)) < edge(2) - 0.1


def test_real_games_are_the_same_in_workers_and_none_is_played_twice():
    order = Order.make(GREEK, bot="novice", seed=1)
    copies = [number for number in WORKSHOP.numbers(GREEK) if number.column == "copies"]
    no_deck = frozenset((number, 0) for number in copies)
    assert not is_sound(GREEK, no_deck)
    results = []
    for jobs in (1, 2):
        with closing(Dealer(order, jobs, None, print)) as dealer:
            results.append([dealer.play(batch, lambda: None) for batch in ([UNCHANGED, no_deck], [UNCHANGED])])
    assert results[0] == results[1]
    (first, none), (second,) = results[0]
    assert [ending.players for ending in first] == [3, 4, 5]
    assert none == []
    assert first != second


def test_a_change_that_goes_too_far_is_offset_by_another():
    """Only the copies of one card can raise it, and they give 7 points too few or 5 too many."""
    copies = {("Theft of Hermes", "copies"): lambda count: 0.65 * count}
    truth = Truth(GREEK, -1.05, 1, copies | {("Ash Spear", "text"): lambda faith: 0.12 * faith})
    raising = [one for one in ADJUSTMENTS(1) if (GREEK["cards"][one.number.row]["name"], one.number.column) in copies]
    found = search(truth, adjustments=lambda direction: raising if direction > 0 else ADJUSTMENTS(-1))
    assert found.fair
    assert len(found.version) > 1
    assert abs(edge(truth.strength(found.version))) < 0.03
