"""A game's options, and the rules and pieces that the table's Rules button shows."""

import mythtable
from mythtable.registry import GAMES
from mythtable.server.tables.views import reference
from tests.manual.generate.markdown import sentences, table

# The first table gives the rules, and later ones add the chapters that it lacks.
TABLES = {
    "delphi": [{}],
    "gods": [{"decks": "christian,egyptian,greek"}, {"decks": "greek,norse,yoruba"}],
}


def page(name):
    games = [mythtable.new_game(name, seed=1, **options) for options in TABLES[name]]
    yield f"# {GAMES[name].title}: rules and pieces"
    yield (
        f"These are the rules as the **Rules** button shows them for {games[0].players} players and the default "
        f"options. [The game's page]({name}.md) explains how to write moves, and settles the finer points."
    )
    yield "## Options"
    yield table(["Option", "Meaning", "Values", "Default"], map(_option, GAMES[name].options))
    chapters = {}
    for game in games:
        for chapter in reference(game)["chapters"]:
            chapters.setdefault(chapter["title"], chapter)
    for title, chapter in chapters.items():
        yield f"## {title}"
        yield chapter["preface"]
        yield "\n".join(map(_article, chapter["articles"]))


def _option(option):
    choices = [f"`{one.value}`: {one.meaning}" for one in option.choices]
    default = ", ".join(map(str, option.default)) if isinstance(option.default, tuple) else option.default
    return f"`{option.name}`", sentences(option.meaning, *choices), option.allowed, default or option.unset


def _article(article):
    return sentences(f"- **{article['name']}.**", article["note"] and f"*{article['note']}.*", article["text"])
