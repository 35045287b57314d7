"""`mythtable deck` and its commands."""

import json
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
from mythtable.cli.program import command
from mythtable.cli.screen import complain, console, show, tell
from mythtable.cli.sheets import existing, open_deck
from mythtable.core.errors import BadDeck, BadOption, Mistake
from mythtable.core.io.files import create, name_of
from mythtable.core.io.json_fields import Data
from mythtable.core.language import worded
from mythtable.core.messages import alternatives, capitalised, joined, message_of, tr, trn
from mythtable.core.words import printable, quote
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
        typer.Option("--from", help=f"Copy {alternatives([*WORKSHOP.built_in, 'a file'])}.", show_default=False),
    ] = None,
) -> None:
    """Write a starting sheet. It never overwrites a file."""
    deck = WORKSHOP.starter() if source is None else open_deck(source)
    create(file, WORKSHOP.write(deck, file), BadDeck)
    tell(tr("Wrote {file}: {cards}.", file=printable(file), cards=_summary(deck)))
    tell(tr("Change its cards in your spreadsheet, then run: {command}", command=command("deck", "check", file)))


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
        elif message_of(refusal) == refusal.mistakes[0].message:  # the file as a whole, and no list of mistakes
            raise
        else:
            for mistake in refusal.mistakes:
                console(stderr=True).print(_explained(mistake))
            for note in getattr(refusal, "__notes__", ()):
                console(stderr=True).print(worded(note))
            count = len(refusal.mistakes)
            complain(trn("{file} has {count} mistake.", "{file} has {count} mistakes.", count, file=printable(file)))
        raise typer.Exit(2) from None
    skipped = deck.get("skipped", "")
    if as_json:
        print(json.dumps({"mistakes": [], "skipped": skipped}))
        return
    tell(tr("{file} has no mistakes: {cards}.", file=printable(file), cards=_summary(deck)))
    if skipped:
        tell(skipped)
    tell(tr("Play it: {command}", command=command("play", WORKSHOP.game, "--decks", f"{file},random,random")))


@app.command("show")
def show_cards(file: DeckFile) -> None:
    """Lay a deck's cards out."""
    deck = open_deck(file)
    show(Columns(map(_card, WORKSHOP.in_play(deck)["cards"])))
    tell(tr("{deck}: {cards}.", deck=deck["name"], cards=_summary(deck)))


app.command()(balance)


@app.command("print")
def print_cards(
    file: DeckFile,
    paper: Annotated[str, typer.Option(help=f"{alternatives(WORKSHOP.papers)}.")] = WORKSHOP.papers[0],
    backs: Annotated[bool, typer.Option(help="Follow each page with its backs.")] = True,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A new file for the cards.", show_default="DECK.pdf")
    ] = None,
) -> None:
    """Make a PDF of poker-size cards, with cut marks. It never overwrites a file."""
    if paper.lower() not in WORKSHOP.papers:
        fault = tr("--paper takes {papers}, not {given}.", papers=alternatives(WORKSHOP.papers), given=quote(paper))
        raise BadOption(fault)
    deck = open_deck(file)
    path = output_path(out, deck["name"], ".pdf")
    create(path, WORKSHOP.pdf(deck, paper.lower(), backs), BadOption)
    tell(tr("Wrote {file}: {cards}.", file=name_of(path), cards=_summary(deck)))
    both_sides = tr("Print it at actual size (100%), on both sides, flipped on the long edge.")
    tell(both_sides if backs else tr("Print it at actual size (100%)."))


def _summary(deck: Data) -> str:
    types: Counter[str] = Counter()
    cards = WORKSHOP.in_play(deck)["cards"]
    for card in cards:
        types[card["type"]] += card["copies"]
    shares = joined((joined([WORKSHOP.card_types[kind], count]) for kind, count in types.items()), ", ")
    parked = len(deck["cards"]) - len(cards)
    total = trn("{count} card", "{count} cards", types.total())
    different = trn("{count} different ({types})", "{count} different ({types})", len(cards), types=shares)
    return joined([total, different, trn("and {count} parked", "and {count} parked", parked) if parked else ""], ", ")


def _explained(mistake: Mistake) -> RenderableType:
    lines = [Text(printable(worded(capitalised(mistake.message))))]
    if mistake.cell and mistake.word != mistake.cell:
        cell = Text(printable(mistake.cell), "cyan")
        if mistake.span:
            cell.stylize("bold reverse red", *mistake.span)
        lines.insert(0, cell)
    place = worded(mistake._place or tr("The whole deck"))
    return Group(Text(place, "bold"), Padding(Group(*lines), (0, 0, 1, 2), expand=False))


def _card(card: Data) -> Panel:
    sign = "" if card["type"] == "Entity" else "+"  # on other cards it is a change
    faith = "" if card["faith"] is None else tr("Faith {faith}", faith=f"{card['faith']:{sign}}")
    parts = [
        Text(card["name"], "bold"),
        Text(worded(joined([WORKSHOP.card_types[card["type"]], faith, ", ".join(card["tags"])], " · ")), "cyan"),
        Text(card["text"]),
        Text(card["flavor"], "dim italic"),
    ]
    body = Group(*(part for part in parts if part))
    return Panel(body, subtitle=f"×{card['copies']}", subtitle_align="right", width=_CARD_WIDTH)
