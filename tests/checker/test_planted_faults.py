"""The checker can fail: each test breaks an engine in one way, and the checker must name it."""

from dataclasses import replace

import pytest

from mythtable.core.build import COMPILED
from mythtable.core.events import Log
from mythtable.core.game import Game
from mythtable.delphi.game_type import DelphiGameType
from mythtable.delphi.rules.flow import PlayableState
from mythtable.gods.game_type import GodsGameType
from mythtable.gods.knowledge import GodsKnowledge
from mythtable.gods.rules import flow
from mythtable.gods.rules.hidden_cards import sampling
from mythtable.gods.text import narration
from tests.checker import delphi_facts
from tests.checker.checker import Checker
from tests.checker.decks import DECKS, SORTERS

pytestmark = pytest.mark.skipif(COMPILED, reason="compiled code does not call a patched function")

OPTIONS = {"delphi": {"max_rounds": 8}, "gods": {"decks": DECKS, "max_rounds": 8}}


@pytest.fixture
def plant(monkeypatch):
    """Pass a function's result through `spoil(result, *arguments)`."""

    def plant(owner, name, spoil):
        sound = getattr(owner, name)
        monkeypatch.setattr(owner, name, lambda *arguments: spoil(sound(*arguments), *arguments))

    return plant


def caught(name, complaint):
    with pytest.raises(AssertionError, match=complaint):
        Checker(name, 1, wildness=0.8, **OPTIONS[name]).run()


def test_a_lost_injury_card(plant):
    plant(PlayableState, "apply", lambda _, s, move: move.kind == "titan" and s.injury_deck.pop())
    caught("delphi", "injuries are not conserved")


def test_a_lost_card(plant):
    plant(GodsGameType, "deal", lambda s, *_: (s.hands[1].deck.pop(), s)[1])
    caught("gods", "cards are not conserved")


def test_a_follower_from_nowhere(plant):
    plant(flow.PlayableState, "apply", lambda _, s, move: move.kind == "first" and setattr(s, "graveyard", 1))
    caught("gods", "Followers are not conserved")


def test_a_player_who_is_locked_out():
    position = Checker("delphi", 1).game.position()
    player, offerings = position["state"]["players"][0], position["state"]["offerings"]
    for colour in ("red", "black"):  # only the white tile takes these
        next(colours for colours in offerings.values() if colour in colours).remove(colour)
        player["offerings_aboard"].append(colour)
    with pytest.raises(AssertionError, match="seat 0 is locked out of offerings"):
        delphi_facts.check_pieces(position, [])


def test_an_island_that_shows_to_a_rival(plant):
    plant(
        DelphiGameType, "knowledge", lambda known, _, s, __: (setattr(known.table, "tiles", s.tiles.copy()), known)[1]
    )
    caught("delphi", "a view knows wrongly")


def test_a_hand_that_shows_in_a_sample(plant):
    plant(GodsGameType, "knowledge", lambda known, _, s, __: (setattr(known, "truth", s.copy()), known)[1])
    plant(GodsKnowledge, "imagine", lambda _, known, __: known.truth.copy())
    caught("gods", "a secret shows in a sample")


def test_a_hint_of_a_hand_in_a_view(plant):
    plant(GodsGameType, "knowledge", lambda known, _, s, __: (setattr(known, "hint", sum(s.hands[1].cards)), known)[1])
    plant(GodsKnowledge, "to_dict", lambda data, known: data | {"hint": known.hint})
    caught("gods", "a sample does not fit its view|a secret shows in a view")


@pytest.mark.parametrize("kind", ["placed", "drawn"])
def test_a_private_event_that_is_told_to_all(plant, kind):
    plant(narration, "narrate", lambda event, *_: replace(event, audience=None) if event.kind == kind else event)
    caught("gods", "a secret shows in an event")


def test_a_copy_that_shares_a_list(plant):
    plant(PlayableState, "copy", lambda twin, s: (setattr(twin, "statues", s.statues), twin)[1])
    caught("delphi", "a copy shares something mutable")


def test_a_position_that_forgets_something(plant):
    plant(DelphiGameType, "read_state", lambda s, *_: (setattr(s, "card_played", False), s)[1])
    caught("delphi", "does not round-trip")


def test_a_move_that_is_listed_twice(plant):
    plant(flow.PlayableState, "moves", lambda moves, _: moves + moves[:1])
    caught("gods", "two moves read alike")


def test_odds_that_fall_short(plant):
    plant(PlayableState, "chance_outcomes", lambda outcomes, _: [(move, odds * 0.9) for move, odds in outcomes])
    caught("delphi", "the odds do not sum to 1")


def test_an_undo_that_keeps_the_log(monkeypatch):
    monkeypatch.setattr(Log, "until", lambda log, _: Log(log._narrate, log.events()))
    caught("gods", "undo gives another log")


def test_an_undo_past_a_draw(monkeypatch):
    monkeypatch.setattr(Game, "can_undo", lambda game: game._movers[-1] < 0)
    caught("delphi", "undo reaches past chance")


def caught_sorting(complaint):
    with pytest.raises(AssertionError, match=complaint):
        Checker("gods", 1, zeal=0.9, decks=[SORTERS] * 3, max_rounds=3).run()


def test_a_top_card_that_shows_to_all(plant):
    plant(sampling, "_covered", lambda _, slots, __: slots)
    caught_sorting("a view knows a card that it was never shown|a secret shows")


@pytest.mark.parametrize("kind", ["see-cards", "sent"])
def test_a_card_from_a_deck_that_is_told_to_all(plant, kind):
    plant(narration, "narrate", lambda event, *_: replace(event, audience=None) if event.kind == kind else event)
    caught_sorting("a secret shows in an event|a look is told to others")


def test_a_question_that_is_skipped_if_the_hand_has_one_answer(monkeypatch):
    monkeypatch.setattr(flow, "_SECRET", flow._SECRET - {"pick"})
    caught_sorting("a secret shows")
