"""What each release offered to programs is still offered, and nothing is offered by accident."""

import re
from functools import cache

import pytest

from tests.releases.documented import documented
from tests.releases.opening import HERE
from tests.releases.surface import MOVE, STATE, broken, members, specimens, surface

# What the adapters' own interfaces ask of them.
THEIRS = {
    "pettingzoo.Environment": "action_space action_spaces agent_selection agents close infos metadata "
    "observation_space observation_spaces observe possible_agents render_mode rewards step terminations truncations",
    "openspiel.Game": "make_py_observer new_initial_state",
    "openspiel.State": "chance_outcomes current_player is_terminal returns",
    "openspiel.Bot": "restart_at step",
}
now = cache(lambda: set(surface()))


def unnamed(names, kind):
    text = (HERE.parents[1] / "docs/python-reference.md").read_text(encoding="utf-8")
    return [name for name in names if not re.search(rf"`{kind}\.{name}[`(]", text)]


@pytest.mark.parametrize("path", sorted(HERE.glob("*/surface.txt")), ids=lambda path: path.parent.name)
def test_all_that_a_release_offered_is_still_there(path):
    assert broken(documented(path.read_text(encoding="utf-8").splitlines()), documented(now())) == []


def test_only_what_a_manual_documented_is_pinned():
    def with_schema(name):
        route = [f"GET /api/tables/{{id}}: gives application/json {name}", "GET /api/workshop: is a route"]
        return documented([*route, f"gives {name}: round integer", f"gives {name}: aids Aids", "gives Aids: x string"])

    assert with_schema("Table") == with_schema("Renamed")
    assert {line.partition(": ")[2] for line in with_schema("Table")} == {
        "is there",
        "gives application/json object",
        "gives application/json.round integer",
        "gives application/json.aids object",
    }


def test_a_surface_may_only_grow():
    then = {"f: takes a", "f: needs a", "f: b=1"}
    assert broken(then, {"f: takes a", "f: a=0", "f: b=1", "f: c=2", "g: needs d"}) == []
    assert broken(then, {"f: takes a", "f: b=2", "f: needs c"}) == ["gone: f: b=1", "new: f: needs c"]


def test_the_manual_offers_every_member_without_an_underscore():
    extra = {"Move": unnamed(MOVE, "Move"), "State": unnamed(STATE, "State")}
    for subject, specimen in specimens().items():
        ours = [name for name in members(specimen) if name not in THEIRS.get(subject, "").split()]
        extra[subject] = unnamed(ours, f"({'|'.join(kind.__name__ for kind in type(specimen).__mro__)})")
    assert {subject: names for subject, names in extra.items() if names} == {}
