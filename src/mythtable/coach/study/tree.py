"""A study's variations as they are stored and exported: a flat list of nodes, each after its parent.

The first is the start. Of two siblings, the earlier is the main line.
"""

import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from typing import Final

from mythtable.coach.study.moments import Moment, described
from mythtable.core.errors import BadRecord, IllegalMove
from mythtable.core.io.json_fields import Data, Field
from mythtable.core.messages import tr

MOST_NODES: Final = 5000
LONGEST_STEP: Final = 400
ALL_NOTES: Final = 200_000  # characters


def bare() -> list[Data]:
    return [{"id": 0, "parent": None, "step": None, "note": ""}]


def read_nodes(field: Field) -> list[Data]:
    """Only the form is checked, so that a step which a corrected rule forbids still keeps its notes."""
    if isinstance(field.value, list) and len(field.value) > MOST_NODES:
        raise _too_many()
    first, *others = field.items(1, MOST_NODES)
    if first.get("parent") or first.get("step"):
        first.refuse("is the start, which has no parent and no step")
    nodes: list[Data] = [{"id": first["id"].number(), "parent": None, "step": None, "note": _note(first)}]
    ids, branches = {nodes[0]["id"]}, set()
    for node in others:
        number, parent, step = node["id"].number(), node["parent"].number(), _text(node["step"], LONGEST_STEP)
        if parent not in ids:
            node["parent"].expect("the id of an earlier node")
        if number in ids or (parent, step) in branches:
            node.refuse("repeats an earlier node")
        ids.add(number)
        branches.add((parent, step))
        nodes.append({"id": number, "parent": parent, "step": step, "note": _note(node)})
    if sum(len(node["note"]) for node in nodes) > ALL_NOTES:
        raise BadRecord(tr("A study's notes may have {most} characters in all.", most=ALL_NOTES))
    return nodes


def with_line(nodes: Sequence[Data], steps: Sequence[str]) -> tuple[list[Data], list[int]]:
    """The nodes with any that the line needs, and the ids along it from the start."""
    grown, ids = list(nodes), [nodes[0]["id"]]
    known = {(node["parent"], node["step"]): node["id"] for node in nodes}
    last = max(node["id"] for node in nodes)
    for step in steps:
        if (number := known.get((ids[-1], step))) is None:
            number = last = last + 1
            grown.append({"id": number, "parent": ids[-1], "step": step, "note": ""})
        ids.append(number)
    if len(grown) > MOST_NODES:
        raise _too_many()
    return grown, ids


def labelled(nodes: Sequence[Data], start: Moment) -> list[Data]:
    """As `answers.StudyNode`. A step that is not possible has no label, and nor has any after it."""
    moments, found = {nodes[0]["id"]: start}, [nodes[0] | {"label": None, "decides": not start.state.is_chance}]
    for node in nodes[1:]:
        found.append(node | {"label": None, "decides": True})
        if node["parent"] in moments:
            with suppress(IllegalMove):
                moments[node["id"]] = moment = moments[node["parent"]].after(node["step"])
                found[-1] |= described(node["step"], moment)
    return found


def _note(node: Field) -> str:
    note = node.get("note")
    return _text(note, ALL_NOTES) if note else ""


def _text(field: Field, longest: int) -> str:
    text = field.text()
    if len(text) > longest or any(unicodedata.category(one) in ("Cc", "Cs") for one in set(text) - set("\n\t")):
        field.expect(f"text of at most {longest} characters, with no control characters")
    return text


def _too_many() -> BadRecord:
    return BadRecord(tr("A study may have {most} steps. Delete a variation, or start another.", most=MOST_NODES))
