"""The level that a player's results suggest."""

import pytest

from mythtable.coach.next_level import Result, result_against, suggest


def results(text, players):
    """Such as "3+ 4-", the oldest first."""
    return [Result(int(word[0]), players, word[1] == "+") for word in reversed(text.split())]


@pytest.mark.parametrize(
    ("played", "players", "level", "reason"),
    [
        ("3+", 2, "level4", "You beat level 3, so try level 4."),
        ("8+", 2, "level8", "none stronger"),
        ("3+ 4-", 2, "level4", "One loss at level 4"),
        ("3+ 4- 4-", 2, "level3", "You lost 2 games in a row at level 4, so try level 3."),
        ("4- 4- 3-", 2, "level3", "One loss at level 3"),
        ("4- 4+ 4-", 2, "level4", "One loss at level 4"),
        ("4- 4-", 3, "level4", "2 losses at level 4"),
        ("4- 4- 4-", 3, "level3", "You lost 3 games"),
        ("1- 1- 1-", 2, "level1", "the gentlest"),
    ],
)
def test_up_after_a_win_and_down_after_a_loss_for_each_player(played, players, level, reason):
    latest, *earlier = results(played, players)
    suggestion = suggest(latest, earlier)
    assert suggestion.level == level
    assert reason in suggestion.reason


def test_only_rivals_of_one_level_tell_anything():
    assert [result_against([name] * 2, True) for name in ("novice", "level3", "adept", "master")] == [
        Result(number, 3, True) for number in (1, 3, 5, 8)
    ]
    assert not any(result_against(rivals, True) for rivals in ([], ["random"], ["level1", "level2"], ["Mine"]))
