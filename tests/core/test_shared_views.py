"""What a server works out once for all watchers comes to the same as what each seat knows by itself."""

import copy
import random

import pytest

import mythtable
from mythtable.core.game_type import Memo


@pytest.mark.parametrize("name", ["delphi", "gods"])
def test_a_seats_view_and_aids_are_the_same_beside_a_spectators(name):
    game, rng, memo, secrets = mythtable.new_game(name, players=3, seed=2), random.Random(1), Memo(), 0
    for _ in range(200):
        if game.over:
            break
        spectator = game.view(None)._knowledge
        view, aids = spectator.to_dict(), spectator.aids(memo)
        before = copy.deepcopy((view, aids))
        for seat in (0, 1, 2, None):
            known = game.view(seat)._knowledge
            assert known._to_dict_beside(view) == known.to_dict()
            assert known._aids_beside(aids, memo) == known.aids()
            secrets += known.to_dict() != view
        assert (view, aids) == before
        game.play(rng.choice(game.moves()))
    assert secrets > 100
