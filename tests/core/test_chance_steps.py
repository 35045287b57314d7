"""A game can be taken step by step, with each outcome of chance in words."""

import pytest

import mythtable
from mythtable.core.abilities.chance import chance_step, take_step
from mythtable.core.game import Game
from mythtable.core.luck import Luck


def dealt(name, **options):
    start = mythtable.new_game(name, seed=2, **options)
    return Game(start._rules, start._start.copy(), Luck.from_seed(0))


@pytest.mark.parametrize(("name", "options"), [("delphi", {"tasks": 8, "ships": "draft"}), ("gods", {"players": 5})])
def test_each_outcome_has_words_of_its_own_and_is_secret_as_its_events_are(name, options):
    game, luck, questions = dealt(name, **options), Luck.from_seed(1), set()
    while not game.over and len(game._steps) < 400:
        if game.to_move is not None:
            take_step(game, luck.pick(game.moves()).text)
            continue
        step, logged = chance_step(game._rules, game._state), len(game._log)
        questions.add(step.question.entry)
        assert len({outcome.words for outcome in step.outcomes} - {""}) == len(step.outcomes)
        assert sum(outcome.odds for outcome in step.outcomes) == pytest.approx(1)
        rolled = game._state.draw_lot(luck)
        assert rolled in [outcome.move for outcome in step.outcomes]
        game._step(rolled)
        assert {event.audience for event in game._log.events()[logged:]} <= {None, step.audience}
    assert len(questions) >= 3


def test_an_impossible_outcome_is_refused_with_possible_ones():
    game = mythtable.new_game("delphi", seed=1)
    take_step(game, "END")
    with pytest.raises(mythtable.IllegalMove, match=r"cannot bring 'roll red red mauve' here\. Try 'roll red red"):
        take_step(game, "roll red red mauve")
    assert take_step(game, "Roll  red red red").text == "roll red red red"
