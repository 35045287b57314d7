"""What each release offered to programs is still offered, and nothing is offered by accident."""

import re
from functools import cache

import pytest

from tests.releases.opening import HERE
from tests.releases.surface import MOVE, STATE, broken, members, specimens, surface

PAGES = {
    "pettingzoo.Environment": "pettingzoo",
    "pettingzoo.Encoder": "encodings",
    "openspiel.Game": "openspiel",
    "openspiel.State": "openspiel",
    "openspiel.Bot": "openspiel",
    "ArenaResult": "arena",
    "Mistake": "decks",
}
# What the adapters' own interfaces ask of them.
THEIRS = {
    "pettingzoo.Environment": "action_space action_spaces agent_selection agents close infos metadata "
    "observation_space observation_spaces observe possible_agents render_mode rewards step terminations truncations",
    "openspiel.Game": "make_py_observer new_initial_state",
    "openspiel.State": "chance_outcomes current_player is_terminal returns",
    "openspiel.Bot": "restart_at step",
}
now = cache(lambda: set(surface()))


def unnamed(names, page):
    text = "".join((HERE.parents[1] / "docs" / f"{one}.md").read_text(encoding="utf-8") for one in (page, "python"))
    return [name for name in names if not re.search(rf"`(\w+\.)?{name}[`(]", text)]


@pytest.mark.parametrize("path", sorted(HERE.glob("*/surface.txt")), ids=lambda path: path.parent.name)
def test_all_that_a_release_offered_is_still_there(path):
    assert broken(set(path.read_text(encoding="utf-8").splitlines()), now()) == []


def test_a_surface_may_only_grow():
    then = {"f: takes a", "f: needs a", "f: b=1"}
    assert broken(then, {"f: takes a", "f: a=0", "f: b=1", "f: c=2", "g: needs d"}) == []
    assert broken(then, {"f: takes a", "f: b=2", "f: needs c"}) == ["gone: f: b=1", "new: f: needs c"]


def test_the_manual_offers_every_member_without_an_underscore():
    extra = {"Move and State": unnamed([*MOVE, *STATE], "python")}
    for subject, specimen in specimens().items():
        ours = [name for name in members(specimen) if name not in THEIRS.get(subject, "").split()]
        extra[subject] = unnamed(ours, PAGES.get(subject, "python"))
    assert {subject: names for subject, names in extra.items() if names} == {}
