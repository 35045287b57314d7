"""The reference of the card language, from the examples that the editor offers and the wordings that the tests run."""

from mythtable.gods.cards.language.examples import EXAMPLES, OF_ONE_TYPE
from tests.gods.cards.language.wordings import NAME, WORDINGS


def table(headings, rows):
    return "\n".join(f"| {' | '.join(row)} |" for row in (headings, ("---", "---"), *rows))


def page():
    yield "# Card texts by example"
    yield (
        "Each example is a whole text, and their parts combine: any player, count or condition can stand where "
        "another does. [The guide](cards.md) explains how a text is read."
    )
    for topic, examples in EXAMPLES.items():
        yield f"## {topic}"
        yield table(("What you want", "What to write"), ((wish, f"`{text}`") for wish, text in examples))
    yield "## For one type of card"
    yield table(("Type", "Text"), ((kind, f"`{text}`") for kind, texts in OF_ONE_TYPE.items() for text in texts))
    yield "## Other games' wording"
    yield f'The card\'s own name here is "{NAME}".'
    yield table(("You can write", "It means"), ((f"`{text}`", f"`{plain}`") for text, plain in WORDINGS))
