"""The source's messages. Many are seldom shown, so they are checked without being run."""

import ast
import re
from collections import defaultdict

import pytest

from building import catalogues

SOURCES = sorted(catalogues.SOURCE.rglob("*.py"))
TEMPLATES = {"tr": slice(1), "trn": slice(2), "trc": slice(1, 2)}


def placeholders(*templates):
    return {name for template in templates for name in re.findall(r"(?<!\{)\{(\w+)", template)}


def calls_in(source):
    for call in ast.walk(ast.parse(source)):
        if isinstance(call, ast.Call) and getattr(call.func, "id", "") in TEMPLATES:
            yield call, [argument.value for argument in call.args[TEMPLATES[call.func.id]]]


def lacking_facts(source):
    for call, templates in calls_in(source):
        given = {keyword.arg for keyword in call.keywords} | ({"count"} if templates[1:] else set())
        if None not in given and placeholders(*templates) - given:  # None is a ** of facts
            yield templates[0]


def test_the_template_is_current():
    assert catalogues.TEMPLATE.read_bytes() == catalogues.as_bytes(catalogues.extract()), (
        "Run `python -m building.catalogues`."
    )


def test_each_message_is_given_its_facts():
    assert list(lacking_facts('tr("{who} has {cards}.", who=who)')) == ["{who} has {cards}."]
    assert [template for path in SOURCES for template in lacking_facts(path.read_text("utf-8"))] == []


def test_each_message_of_the_client_is_given_its_facts():
    lacking = []
    for path in catalogues.SOURCE.rglob("*.js"):
        source = path.read_text("utf-8")
        for call in catalogues.CALL.finditer(source):
            rest, depth, end = source[call.end() :], 1, 0
            while depth:
                depth += {"(": 1, ")": -1}.get(rest[end], 0)
                end += 1
            wanted = placeholders(call["one"], call["many"] or "") - ({"count"} if call["name"] == "trn" else set())
            by_name = re.search(r"\.\.\.|,\s*[\w.]+(\(.*\))?,?\s*\)$", rest[:end], re.DOTALL)  # facts from elsewhere
            if not by_name and wanted - set(re.findall(r"\w+", rest[:end])):
                lacking.append(call["one"])
    assert lacking == []


def test_one_singular_has_one_plural():
    """gettext looks a message up by its singular alone."""
    plurals = defaultdict(set)
    for path in catalogues.SOURCE.rglob("*.[pj][ys]"):
        for call in catalogues.CALL.finditer(path.read_text("utf-8")):
            many = call["many"] if call["name"] == "trn" else "None"
            plurals[call["context"], ast.literal_eval(f"({call['one']})")].add(ast.literal_eval(f"({many})"))
    assert {one: many for one, many in plurals.items() if len(many) > 1} == {}


def test_a_template_that_is_no_literal_is_refused(tmp_path, monkeypatch):
    (tmp_path / "page.js").write_text("tr(`Hello, ${name}`)")
    monkeypatch.setattr(catalogues, "SOURCE", tmp_path)
    with pytest.raises(ValueError, match=r"page\.js: a template must be a literal"):
        catalogues.extract()
