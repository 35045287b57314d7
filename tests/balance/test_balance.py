"""`mythtable deck balance`: that its measures find what is planted, and nothing that is not."""

import json
import random
import signal
from collections import Counter
from statistics import NormalDist

import pytest

import mythtable
from mythtable.balance import wording
from mythtable.balance.card_effect import Effects
from mythtable.balance.card_worth import Worths
from mythtable.balance.findings import Findings
from mythtable.balance.plan import Plan
from mythtable.balance.report import balance_page
from mythtable.balance.result import culprits, games_for, result_of, verdict
from mythtable.core.abilities.balance_games import Draw
from mythtable.registry import WORKSHOP
from mythtable.reports.intervals import Estimate, z_among
from tests.cli.command import at_keyboard, run

GREEK = WORKSHOP.open("greek")


def with_spells(name, **texts):
    spells = [{"name": card, "type": "Spell", "copies": 1, "tags": [], "text": text} for card, text in texts.items()]
    return WORKSHOP.open({"name": name, "cards": GREEK["cards"] + spells})


def measure(decks, other=None, **settings):
    findings = Findings(Plan.make(decks, other, **{"bot": "novice", "counts": [3], "seed": 1} | settings))
    for played in findings.plan.run(1):
        findings.add(played)
    return result_of(findings)


@pytest.mark.slow
def test_a_planted_dead_card_and_a_planted_dominant_one_are_named_and_no_others():
    deck = with_spells("<b>planted", Miracle="Summon 10 Followers and convert 10 Followers.", Dud="You get -3 Faith.")
    result = measure([deck], games=120)
    named = {card["name"]: card["verdict"] for card in result["decks"][0]["cards"]}
    assert {name: kind for name, kind in named.items() if kind in ("dead", "dominant")} == {
        "Miracle": "dominant",
        "Dud": "dead",
    }
    page = balance_page(result, "")
    assert "Dominant card: Miracle. Dead card: Dud." in page
    assert "<b>planted" not in page


def test_one_entity_with_faith_30_is_named_first():
    yoruba = WORKSHOP.open("yoruba")
    cards = [card | {"faith": 30, "copies": 6} if card["name"] == "Ṣàngó" else card for card in yoruba["cards"]]
    findings = Findings(Plan.make([yoruba | {"cards": cards}], bot="random", counts=[3], games=60, seed=1))
    for played in games_for(findings, 1):
        findings.add(played)
    result = result_of(findings)
    assert (result["games"], result["games_with_swaps"]) == (60, 180), "the first games did not show it"
    [deck] = result["decks"]
    first = wording.by_effect(deck)[0]
    assert (deck["culprits"], first["name"], first["verdict"]) == (["Ṣàngó"], "Ṣàngó", "dominant")
    assert first["effect"] > 0.15 > first["worth"]
    page = balance_page(result, "")
    assert "Ṣàngó makes Yoruba win more than its share" in page
    assert page.index("Yoruba: the cards") < page.index("Match-ups")


def test_an_effect_is_the_change_in_the_win_rate_and_its_interval_misses_one_time_in_twenty():
    rng, misses = random.Random(3), Counter()
    truths = [NormalDist().cdf(0) - NormalDist().cdf(-0.6), 0, 0, 0]
    for _ in range(100):
        effects = Effects(4)
        for _ in range(200):
            swapped = [card for card in range(4) if rng.random() < 1 / 3]
            lead = rng.gauss() - 0.6 * (0 in swapped)
            effects.add(swapped, lead > 0, lead + rng.gauss(0, 0.2))
        for card, truth in enumerate(truths):
            low, high = effects.of(card).interval()
            misses[bool(card)] += not low < truth < high
    assert misses[False] <= 10
    assert 6 <= misses[True] <= 26  # of 100, and of 300


def test_a_culprit_pushes_the_way_that_the_deck_is_unfair_and_beyond_luck():
    effects = [Estimate(0.1, 0.02), Estimate(-0.1, 0.02), Estimate(0.2, 0.02), Estimate(0.15, 0.08), None]
    assert culprits(0.2, (0.15, 0.25), effects) == [2, 0]
    assert culprits(-0.1, (-0.15, -0.05), effects) == [1]
    assert culprits(0.04, (-0.01, 0.09), effects) == []


OWN_BOTS = """
import random, time

class Mine:
    def __init__(self):
        self.seen = ()

    def choose(self, view):
        print("thinking")
        assert view.history[: len(self.seen)] == self.seen and view.history
        assert self.seen or view.round < 2, "one bot plays a whole game"
        self.seen = view.history
        return random.choice(view.moves).text

class Sleeper:
    def choose(self, view):
        time.sleep(600)
"""


@pytest.mark.slow
def test_a_users_bot_plays_every_seat_as_in_the_arena(tmp_path):
    (tmp_path / "own.py").write_text(OWN_BOTS)
    words = "deck", "balance", "greek", "--games", 2, "--players", 3, "--seed", 1, "--json", "--bot"
    one, two = (run(tmp_path, *words, "own.py:Mine", "--jobs", jobs) for jobs in (1, 2))
    assert (json.loads(one.stdout)["bot"], one.stdout) == ("Mine", two.stdout)
    hung = run(tmp_path, *words, "own.py:Sleeper", "--jobs", 1, "--time-limit", 0.1)
    assert hung.returncode == 2
    assert "own.py:Sleeper stopped the run at game 1: it took over 0.1 s" in hung.stderr


def toy_game(rng):
    """Card 0 adds 20 points if it is in the first hand. Who is going to win then draws on, and so sees most cards."""
    pile = tuple(range(10))
    hand = tuple(rng.sample(pile, 3))
    won = rng.random() < 0.3 + 0.2 * (0 in hand)
    rest = tuple(card for card in pile if card not in hand)
    return [Draw(pile, hand, rng.random()), *[Draw(rest, tuple(rng.sample(rest, 5)), 0.5)] * won], won


def test_worth_is_the_cause_and_not_what_goes_with_winning():
    rng, worths, seen = random.Random(1), Worths(10), Counter()
    for _ in range(4000):
        draws, won = toy_game(rng)
        worths.add(draws, won)
        seen[any(5 in draw.drawn for draw in draws), won] += 1
    naive = [seen[held, True] / (seen[held, True] + seen[held, False]) for held in (True, False)]
    assert naive[0] - naive[1] > 0.4, "card 5 does nothing, but goes with winning"
    # The later draws change nothing, and have this share of the weight.
    diluted = 0.21 / (0.21 + 0.7 * 0.3 * 10 / 49)
    assert worths.of(0).value == pytest.approx(0.2 * diluted, abs=3 * worths.of(0).error)
    assert worths.of(0).error < 0.02
    assert all(-0.06 < worths.of(card).value < 0.03 for card in range(1, 10))


def test_the_intervals_of_cards_that_do_nothing_miss_one_time_in_twenty():
    rng, misses, pile = random.Random(2), 0, (0, 0, 0, 1, 1, 2, 3, 4)
    for _ in range(80):
        worths = Worths(5)
        for _ in range(60):
            won = rng.random() < 0.3
            worths.add([Draw(pile, tuple(rng.sample(pile, 3)), rng.random()) for _ in range(1 + won)], won)
        misses += sum(not low < 0 < high for low, high in (worths.of(card).interval() for card in range(5)))
    assert 6 <= misses <= 32  # of 400


def test_a_label_allows_for_the_number_of_cards():
    lucky = Estimate(0.10, 0.04)
    assert [verdict(100, 90, lucky, z_among(cards)) for cards in (1, 20)] == ["strong", None]
    assert [verdict(100, 11, Estimate(0, 0.04), z_among(cards)) for cards in (1, 20)] == ["dead", None]


def test_two_versions_meet_the_same_luck():
    renamed = {"name": "mine", "cards": [card | {"flavor": ""} for card in GREEK["cards"]]}
    same = measure([renamed], GREEK, games=12, counts=[4])
    assert (same["comparison"]["differing"], same["comparison"]["change"]) == (0, 0)
    assert "greek" not in [duel["rival"] for duel in same["decks"][0]["match_ups"]]
    plan = Plan.make([with_spells("more", Extra="+1 Faith.")], GREEK, "random", [3], 6, 1)
    shared = 0
    for played in plan.run(1):
        for place, one, twin in zip(played.trial.decks, played.trial.showings, played.twin.showings, strict=True):
            assert place == 0 or one.draws[0] == twin.draws[0]
            shared += 0 if place else (Counter(one.draws[0].drawn) & Counter(twin.draws[0].drawn)).total()
    assert shared >= 24  # of 30 cards in the opening hands


def test_a_stronger_version_is_found():
    stronger, weaker = (
        {"name": "greek", "cards": [c | {"faith": faith} if c["type"] == "Entity" else c for c in GREEK["cards"]]}
        for faith in (20, 0)
    )
    result = measure([stronger], weaker, games=30)
    assert result["comparison"]["change_interval"][0] > 0
    assert "Greek is stronger than the other version" in balance_page(result, "")


def test_every_deck_has_every_seat_and_rival_equally_often():
    plan = Plan.make([WORKSHOP.starter()])
    for count, tables in ((3, 10), (4, 10), (5, 5)):
        seatings = [plan.seating(count, index) for index in range(count * tables)]
        assert Counter(seating.index(0) for seating in seatings) == dict.fromkeys(range(count), tables)
        assert len(set(Counter(pair for seating in seatings for pair in enumerate(seating) if pair[1]).values())) == 1


@pytest.mark.slow
def test_one_run_measures_all_five_decks_alike_for_any_number_of_jobs(tmp_path):
    words = "deck", "balance", "--games", 5, "--bot", "novice", "--seed", 3, "--json", "--jobs"
    one, two = run(tmp_path, *words, 1), run(tmp_path, *words, 2, "--out", "all.html")
    assert one.stdout == two.stdout
    result = json.loads(one.stdout)
    assert [deck["name"] for deck in result["decks"]] == list(WORKSHOP.built_in)
    assert sum(wins["wins"] for deck in result["decks"] for wins in deck["wins"]) == result["games"] == 15
    assert [path.name for path in tmp_path.iterdir()] == ["all.html"]
    assert "already exists" in run(tmp_path, *words, 1, "--out", "all.html").stderr


def test_each_run_draws_a_seed_and_two_games_claim_nothing_impossible(tmp_path):
    words = "deck", "balance", "greek", "--games", 2, "--players", 3, "--bot", "random", "--jobs", 1, "--json"
    results = [json.loads(run(tmp_path, *words).stdout) for _ in range(2)]
    assert results[0]["seed"] != results[1]["seed"]
    for result in results:
        (low, high), (shortest, longest) = result["decks"][0]["edge_interval"], result["tables"][0]["rounds_interval"]
        assert -1 / 3 <= low < 0 < high <= 1 - 1 / 3
        assert 1 <= shortest < longest <= 100


def test_ctrl_c_reports_on_the_games_so_far(tmp_path):
    with at_keyboard(tmp_path, "deck", "balance", "norse", "--games", 9999, "--bot", "novice", "--jobs", 1) as keyboard:
        while " 0/29997" in keyboard.until("/29997"):
            pass
        keyboard.process.send_signal(signal.SIGINT)
        assert "between novice bots" in keyboard.until("The report is norse-balance.html")
        assert keyboard.process.wait() == 130
    assert "of 29,997 games" in (tmp_path / "norse-balance.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("decks", "more", "words"),
    [
        ([GREEK, GREEK], {}, "Two decks are called 'greek'"),
        ([GREEK, WORKSHOP.starter()], {"other": GREEK}, "two versions of one deck"),
        ([GREEK], {"counts": [2]}, "3, 4 or 5 players"),
        ([GREEK], {"bot": "adpet"}, "Did you mean 'adept'"),
    ],
)
def test_a_bad_request_is_refused_with_its_cause(decks, more, words):
    with pytest.raises(mythtable.BadOption, match=words):
        Plan.make(decks, **more)
