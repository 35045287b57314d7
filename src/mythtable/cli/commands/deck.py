"""`mythtable deck` and its commands."""

import json
from typing import Annotated

import typer
from rich.columns import Columns
from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.panel import Panel
from rich.rule import Rule
from rich.text import Text

from mythtable.cli.commands.balance import balance
from mythtable.cli.commands.printing import print_cards
from mythtable.cli.commands.tune import tune
from mythtable.cli.program import command
from mythtable.cli.screen import complain, console, show, tell
from mythtable.cli.sheets import DeckFile, PictureFiles, existing, open_deck, size_of, write_deck
from mythtable.core.errors import BadDeck, Mistake
from mythtable.core.io.json_fields import Data
from mythtable.core.language import worded
from mythtable.core.messages import alternatives, capitalised, joined, message_of, tr, trn
from mythtable.core.words import printable
from mythtable.registry import WORKSHOP

_CARD_WIDTH = 38

app = typer.Typer(help="Write your own deck of cards in a spreadsheet.", no_args_is_help=True)


@app.command()
def new(
    file: Annotated[
        str,
        typer.Argument(
            help="A new file, ending in .xlsx, .csv, .tsv or, to hold the pictures too, .zip.", show_default=False
        ),
    ],
    source: Annotated[
        str | None,
        typer.Option("--from", help=f"Copy {alternatives([*WORKSHOP.built_in, 'a file'])}.", show_default=False),
    ] = None,
) -> None:
    """Write a starting sheet. It never overwrites a file."""
    deck = WORKSHOP.starter() if source is None else open_deck(source)
    write_deck(deck, file, source)
    tell(tr("Wrote {file}: {cards}.", file=printable(file), cards=size_of(deck)))
    tell(tr("Change its cards in your spreadsheet, then run: {command}", command=command("deck", "check", file)))


@app.command()
def check(
    file: DeckFile,
    as_json: Annotated[bool, typer.Option("--json", help="Print the mistakes as JSON.")] = False,
) -> None:
    """List every mistake in a deck."""
    try:
        deck = WORKSHOP.check(existing(file), PictureFiles().keep)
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
    tell(tr("{file} has no mistakes: {cards}.", file=printable(file), cards=size_of(deck)))
    if skipped:
        tell(skipped)
    tell(tr("Play it: {command}", command=command("play", WORKSHOP.game, "--decks", f"{file},random,random")))


@app.command("show")
def show_cards(file: DeckFile) -> None:
    """Lay a deck's cards out, and say in plain words what each will do."""
    deck = open_deck(file)
    played = WORKSHOP.in_play(deck)
    show(Columns(map(_card, played["cards"], WORKSHOP.readings(played, range(len(played["cards"]))))))
    tell(tr("{deck}: {cards}.", deck=deck["name"], cards=size_of(deck)))


app.command()(balance)
app.command()(tune)
app.command("print")(print_cards)


def _explained(mistake: Mistake) -> RenderableType:
    lines = [Text(printable(worded(capitalised(mistake.message))))]
    if mistake.cell and mistake.word != mistake.cell:
        cell = Text(printable(mistake.cell), "cyan")
        if mistake.span:
            cell.stylize("bold reverse red", *mistake.span)
        lines.insert(0, cell)
    place = worded(mistake._place or tr("The whole deck"))
    return Group(Text(place, "bold"), Padding(Group(*lines), (0, 0, 1, 2), expand=False))


def _card(card: Data, reading: list[Data]) -> Panel:
    sign = "" if card["type"] == "Entity" else "+"  # on other cards it is a change
    faith = "" if card["faith"] is None else tr("Faith {faith}", faith=f"{card['faith']:{sign}}")
    parts = [
        Text(card["name"], "bold"),
        Text(worded(joined([WORKSHOP.card_types[card["type"]], faith, ", ".join(card["tags"])], " · ")), "cyan"),
        Text(card.get("printed", "")),
        Text(worded(tr("Runs as: {text}", text=card["text"])), "dim")
        if card.get("printed") and card["text"]
        else Text(card["text"]),
        Text(card["flavor"], "dim italic"),
    ]
    lines = [Padding(Text(worded(line["text"]), "green"), (0, 0, 0, 2 * line["depth"])) for line in reading]
    body = Group(*(part for part in parts if part), *([Rule(style="dim"), *lines] if lines else ()))
    return Panel(body, subtitle=f"×{card['copies']}", subtitle_align="right", width=_CARD_WIDTH)
