"""What one move of the card game is said to gain over another, held against the engine."""

import random
from collections import Counter
from statistics import fmean, pstdev

import pytest

import mythtable
from mythtable.coach.analysis import judged
from mythtable.core.abilities.judge import Verdict
from mythtable.core.luck import Luck
from mythtable.gods.coach.outlook import GodsOutlook
from mythtable.gods.knowledge import GodsKnowledge
from mythtable.gods.rules import faith
from mythtable.gods.rules.state import BATTLE
from tests.coach.comparing import compare_moves
from tests.coach.positions import moments
from tests.gods.scene import BLESS, BOLT, PEBBLE, battle, entity, spell, table

LOW = 0.05
DEALS = 50


def played_at_random(view, move, dice):
    """The figures of one round, on a deal and with luck that the coach never saw."""
    luck = Luck.from_seed(dice.getrandbits(40))
    s, seat = view._knowledge.imagine(luck), view.seat
    found, won, rivals = {}, False, [other for other in range(s.setup.players) if other != seat]

    def entities():
        return [
            s.setup.cards[card].faith for card in s.hands[seat].cards if s.setup.cards[card].type.lower() == "entity"
        ]

    def note_the_hands():
        found.setdefault("held", len(s.hands[seat].cards))
        if "seen" not in found:
            found["seen"] = sum(len(one["known_cards"]) for one in GodsKnowledge(s, seat).to_dict()["players"])

    def hear(_s, kind, who, _facts):
        nonlocal won
        won |= (kind, who) == ("victor", seat)

    s.listener = hear
    found["lead"] = faith.margin(s, seat) if move.kind == "end" and s.phase == BATTLE else None
    if move.kind == "end":
        note_the_hands()
    s.apply(move)
    while not s.over and s.round == view.round:
        if not s.is_chance:
            found.setdefault("entities", len(entities()))
            found.setdefault("opener", max(entities(), default=0))
            if not s.queue:
                note_the_hands()
            if s.phase == BATTLE and not s.queue:
                found.setdefault("faith", faith.faiths(s)[seat] if s.battling >> seat & 1 else None)
                found["lead"] = faith.margin(s, seat) if found["lead"] is None else found["lead"]
        s.apply(s.draw_lot(luck) if s.is_chance else dice.choice(s.moves()))
    found |= {"win": seat in s.winners, "loss": s.over and seat not in s.winners, "battle": won}
    found |= {"followers": s.reserves[seat], "leader": max(s.reserves[rival] for rival in rivals)}
    if not s.over:
        found |= {"cards": len(s.hands[seat].cards), "no-entity": not entities()}
        found["strongest"] = max(entities(), default=0)
        found["rival-cards"] = sum(len(s.hands[rival].cards) for rival in rivals)
    return found


def test_every_claim_in_seeded_games_holds_on_other_deals():
    dice, held = random.Random(1), Counter()
    games = [game for seed in (3, 4) for game in moments("gods", seed) if len(game.moves()) > 1]
    for game in games[::3]:
        view = game.view(game.to_move)
        known, moves = view._knowledge, (dice.choice(view.moves[:-1]), view.moves[-1])
        own, other = (
            GodsOutlook(known.table, known.imagine, [move], lambda s, luck: luck.pick(s.moves()), list(range(DEALS)))
            for move in moves
        )
        claims = own.claims(other)
        for move, side in zip(moves, ("own", "other"), strict=True):
            rounds = [played_at_random(view, move, dice) for _ in range(DEALS if claims else 0)]
            for claim in claims:
                figures = [one[claim.kind] for one in rounds if one.get(claim.kind) is not None]
                # Both means are of a sample, so they may be some standard errors apart.
                near = 0 if claim.sure else 0.1 + 3.5 * pstdev(figures) * (2 / len(figures)) ** 0.5
                assert getattr(claim, side) == pytest.approx(fmean(figures), abs=near), claim.text
                held[claim.kind] += 1
    assert set(held) >= {"win", "loss", "battle", "followers", "leader", "cards", "lead", "no-entity"}


def view_of(scene):
    game = scene.live()
    return game.view(game.to_move)


def said(scene, text, other):
    view = view_of(scene)
    moves = {move.text: move for move in view.moves}
    comparison = compare_moves(view, moves[text], moves[other], LOW)[0]["comparison"]
    return ["-+"[claim["gain"]] + claim["text"] for claim in comparison["claims"]]


def test_fighting_on_is_told_by_the_followers_at_stake_and_the_cards_left():
    assert said(battle([3, BLESS], [4], island=3), "cast Bless", "end") == [
        "+Chance to win the battle for 3 Followers: about 100% instead of 0%.",
        "+Your Followers after the round: about 3 instead of 0.",
        "+The best rival's Followers after the round: about 0 instead of 3.",
        "-Cards left for the next round: about 0 instead of 1.",
    ]


def test_a_forced_discard_is_told_by_the_cards_left_to_rivals():
    scene = battle([5, spell("Toll", "Each opponent discards 1 card.")], [4, 1], island=1)
    assert "+Cards left to your rivals: about 4 instead of 6." in said(scene, "cast Toll", "end")


def test_a_look_is_told_by_the_cards_that_it_shows():
    scene = battle([5, spell("Spy", "Look at a chosen rival's hand.")], [4, 1, 2], island=1)
    look = next(text for text in scene.moves if text.startswith("cast Spy"))
    assert "+Cards that you know in rivals' hands: about 2 instead of 0." in said(scene, look, "end")


def test_a_draw_is_counted_once_its_card_has_asked_all_it_asks():
    scene = battle([5, spell("Ravens", "Draw 3 cards, then discard 1 card.")], [4], island=1)
    assert any(claim.startswith("+Cards") and "2 instead of 1" in claim for claim in said(scene, "cast Ravens", "end"))


def test_a_mulligan_is_told_by_the_entities_that_it_finds():
    deck = {"name": "Ann", "cards": [entity("Giant", 9) | {"copies": 5}, PEBBLE | {"copies": 10}]}
    games = (mythtable.new_game("gods", decks=[deck, "greek", "norse"], seed=seed) for seed in range(100))
    view = next(game.view(0) for game in games if game.position()["state"]["players"][0]["hand"] == ["Pebble"] * 5)
    claims = compare_moves(view, view.moves[1], view.moves[0])[0]["comparison"]["claims"]
    found = {claim["kind"]: (claim["own"], claim["other"]) for claim in claims if claim["gain"]}
    assert found["entities"] == (pytest.approx(5 * 5 / 15, abs=0.5), 0)
    assert found["opener"] == (pytest.approx(9 * (1 - 252 / 3003), abs=1.2), 0)


def test_a_round_that_is_too_slow_to_play_out_gives_no_claim(monkeypatch):
    monkeypatch.setattr("mythtable.gods.coach.outlook._MOST_EVENTS", 1)
    assert said(battle([3, BLESS], [4], island=3), "cast Bless", "end") == []


def test_two_entities_are_told_apart_by_their_faith():
    scene = table([6, 2], [4], [4], island=2)
    assert "+Your Faith after the reveal: about 6 instead of 2." in said(scene, "place Plain 6", "place Plain 2")


@pytest.mark.parametrize(("chance", "rating"), [(0.99, "blunder"), (0.01, "blunder"), (0.5, "best")])
def test_a_battle_given_away_is_graded_in_followers_only_in_a_lopsided_game(monkeypatch, chance, rating):
    view = view_of(battle([3, BOLT], [4], island=2))
    bolt, end = next(move for move in view.moves if move.kind == "cast"), view.moves[-1]
    monkeypatch.setattr(view._rules.judge(), "weigh", lambda *_, also: [Verdict(bolt, chance), Verdict(end, chance)])
    found = judged(view, end, LOW)
    assert (found["grade"], found["better"], found["rating"], bool(found["margin"])) == (
        None,
        None,
        rating,
        chance != 0.5,
    )
    if margin := found["margin"]:  # Bob gets the 2 Followers and Ann does not, but she saves a card
        assert (margin["cost"], margin["text"], margin["better"]["move"]["text"]) == (3.8, "3.8 Followers", bolt.text)
        assert judged(view, bolt, LOW)["rating"] == "best"
