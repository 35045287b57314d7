"""The manual's reference pages, made from the code. `python -m tests.manual.generate` rewrites them."""

from functools import partial

from tests.manual.generate import cards, commands, encodings, python, routes, rules

NOTICE = "<!-- Generated from the code by tests/manual/generate. Edit the source, and run that module. -->"
WRITERS = {
    "cards-reference.md": cards.page,
    "command-reference.md": commands.page,
    "delphi-reference.md": partial(rules.page, "delphi"),
    "encodings-reference.md": encodings.page,
    "gods-reference.md": partial(rules.page, "gods"),
    "python-reference.md": python.page,
    "routes-reference.md": routes.page,
}


def generated(name):
    return "\n\n".join(filter(None, [NOTICE, *WRITERS[name]()])) + "\n"
