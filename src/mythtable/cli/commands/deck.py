"""`mythtable deck` and its commands."""

import json
import os
import shlex
from collections import Counter
from pathlib import Path
from typing import Annotated

import typer
from rich.columns import Columns
from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.panel import Panel
from rich.text import Text

from mythtable.cli.commands.balance import balance
from mythtable.cli.outputs import output_path
from mythtable.cli.screen import complain, console, show, tell
from mythtable.cli.sheets import existing, open_deck
from mythtable.core.errors import BadDeck, BadOption, Mistake
from mythtable.core.io.files import create, name_of
from mythtable.core.io.json_fields import Data
from mythtable.core.words import plural, printable, quote, series
from mythtable.registry import WORKSHOP

_CARD_WIDTH = 38

app = typer.Typer(help="Write your own deck of cards in a spreadsheet.", no_args_is_help=True)

DeckFile = Annotated[
    str, typer.Argument(help="An xlsx, ods, xls, CSV or TSV file, or a built-in deck's name.", show_default=False)
]


@app.command()
def new(
    file: Annotated[str, typer.Argument(help="A new file, ending in .xlsx, .csv or .tsv.", show_default=False)],
    source: Annotated[
        str | None,
        typer.Option("--from", help=f"Copy {series([*WORKSHOP.built_in, 'a file'], 'or')}.", show_default=False),
    ] = None,
) -> None:
    """Write a starting sheet. It never overwrites a file."""
    deck = WORKSHOP.starter() if source is None else open_deck(source)
    create(file, WORKSHOP.write(deck, file), BadDeck)
    tell(f"Wrote {printable(file)}: {_summary(deck)}.")
    tell(f"Change its cards in your spreadsheet, then run: {_command('deck', 'check', file)}")


@app.command()
def check(
    file: DeckFile,
    as_json: Annotated[bool, typer.Option("--json", help="Print the mistakes as JSON.")] = False,
) -> None:
    """List every mistake in a deck."""
    try:
        deck = WORKSHOP.check(existing(file))
    except BadDeck as refusal:
        if as_json:
            print(json.dumps({"mistakes": [mistake.to_dict() for mistake in refusal.mistakes]}))
        elif str(refusal) == refusal.mistakes[0].message:
            raise
        else:
            for mistake in refusal.mistakes:
                console(stderr=True).print(_explained(mistake))
            for note in getattr(refusal, "__notes__", ()):
                console(stderr=True).print(Text(note))
            complain(f"{printable(file)} has {plural(len(refusal.mistakes), 'mistake')}.")
        raise typer.Exit(2) from None
    skipped = deck.get("skipped", "")
    if as_json:
        print(json.dumps({"mistakes": [], "skipped": skipped}))
        return
    tell(f"{printable(file)} has no mistakes: {_summary(deck)}.")
    if skipped:
        tell(skipped)
    tell(f"Play it: {_command('play', WORKSHOP.game, '--decks', f'{file},random,random')}")


@app.command("show")
def show_cards(file: DeckFile) -> None:
    """Lay a deck's cards out."""
    deck = open_deck(file)
    show(Columns(map(_card, WORKSHOP.in_play(deck)["cards"])))
    tell(f"{deck['name']}: {_summary(deck)}.")


app.command()(balance)


@app.command("print")
def print_cards(
    file: DeckFile,
    paper: Annotated[str, typer.Option(help=f"{series(WORKSHOP.papers, 'or')}.")] = WORKSHOP.papers[0],
    backs: Annotated[bool, typer.Option(help="Follow each page with its backs.")] = True,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A new file for the cards.", show_default="DECK.pdf")
    ] = None,
) -> None:
    """Make a PDF of poker-size cards, with cut marks. It never overwrites a file."""
    if paper.lower() not in WORKSHOP.papers:
        raise BadOption(f"--paper takes {series(WORKSHOP.papers, 'or')}, not {quote(paper)}.")
    deck = open_deck(file)
    path = output_path(out, deck["name"], ".pdf")
    create(path, WORKSHOP.pdf(deck, paper.lower(), backs), BadOption)
    tell(f"Wrote {name_of(path)}: {_summary(deck)}.")
    tell("Print it at actual size (100%)" + ", on both sides, flipped on the long edge" * backs + ".")


def _command(*words: str) -> str:
    return printable(shlex.join([os.environ.get("MYTHTABLE_COMMAND", "mythtable"), *words]))


def _summary(deck: Data) -> str:
    types: Counter[str] = Counter()
    cards = WORKSHOP.in_play(deck)["cards"]
    for card in cards:
        types[card["type"]] += card["copies"]
    shares = ", ".join(f"{name} {count}" for name, count in types.items())
    parked = len(deck["cards"]) - len(cards)
    return f"{types.total()} cards, {len(cards)} different ({shares})" + f", and {parked} parked" * (parked > 0)


def _explained(mistake: Mistake) -> RenderableType:
    lines = [Text(printable(mistake.message[:1].upper() + mistake.message[1:]))]
    if mistake.cell and mistake.word != mistake.cell:
        cell = Text(printable(mistake.cell), "cyan")
        if mistake.span:
            cell.stylize("bold reverse red", *mistake.span)
        lines.insert(0, cell)
    return Group(Text(mistake._place or "The whole deck", "bold"), Padding(Group(*lines), (0, 0, 1, 2), expand=False))


def _card(card: Data) -> Panel:
    sign = "" if card["type"] == "Entity" else "+"  # on other cards it is a change
    faith = "" if card["faith"] is None else f"Faith {card['faith']:{sign}}"
    parts = [
        Text(card["name"], "bold"),
        Text(" · ".join(part for part in (card["type"], faith, ", ".join(card["tags"])) if part), "cyan"),
        Text(card["text"]),
        Text(card["flavor"], "dim italic"),
    ]
    body = Group(*(part for part in parts if part))
    return Panel(body, subtitle=f"×{card['copies']}", subtitle_align="right", width=_CARD_WIDTH)
