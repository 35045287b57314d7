"""What each release offered to programs is still offered, and nothing is offered by accident."""

import re
from functools import cache

import pytest

from tests.releases.documented import documented
from tests.releases.opening import HERE
from tests.releases.surface import MOVE, REFERENCE, STATE, broken, members, specimens, surface

# What the adapters' own interfaces ask of them.
THEIRS = {
    "pettingzoo.Environment": "action_space action_spaces agent_selection agents close infos metadata "
    "observation_space observation_spaces observe possible_agents render_mode rewards step terminations truncations",
    "gymnasium.SingleEnvironment": "action_space metadata observation_space render_mode",
    "gymnasium.VectorEnvironment": "action_space close_extras closed metadata num_envs observation_space "
    "single_action_space single_observation_space",
    "openspiel.Game": "make_py_observer new_initial_state",
    "openspiel.State": "chance_outcomes current_player is_terminal returns",
    "openspiel.Bot": "restart_at step",
}
now = cache(lambda: set(surface()))


def unnamed(names, kind):
    text = REFERENCE.read_text(encoding="utf-8")
    return [name for name in names if not re.search(rf"`{kind}\.{name}[`(]", text)]


@pytest.mark.parametrize("path", sorted(HERE.glob("*/surface.txt")), ids=lambda path: path.parent.name)
def test_all_that_a_release_offered_is_still_there(path):
    then = documented(path.read_text(encoding="utf-8").splitlines(), path.parent.name)
    assert broken(then, documented(now())) == []


def test_only_what_a_manual_documented_is_pinned():
    def with_schema(name):
        route = [f"GET /api/tables/{{id}}: gives application/json {name}", "GET /api/workshop: is a route"]
        fields = [f"gives {name}: round integer", f"gives {name}: aids Aids", "gives Aids: x string"]
        return documented([*route, *fields], "0.1.0")

    assert with_schema("Table") == with_schema("Renamed")
    assert {line.partition(": ")[2] for line in with_schema("Table")} == {
        "is there",
        "gives application/json object",
        "gives application/json.round integer",
        "gives application/json.aids object",
    }


def test_the_routes_that_are_pinned_are_those_that_the_manual_does_not_call_internal():
    parts = (HERE.parents[1] / "docs/routes-reference.md").read_text(encoding="utf-8").split("\n## Routes: ")[1:]
    public = "".join(part for part in parts if "(internal)" not in part.partition("\n")[0])
    pinned = {route[1] for line in documented(now()) if (route := re.fullmatch(r"([A-Z]+ /.*): is a route", line))}
    assert pinned == set(re.findall(r"^### `(.*)`", public, re.MULTILINE))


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
