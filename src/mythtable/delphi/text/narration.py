"""The log: each note of the rules, as a sentence and as named facts."""

from collections.abc import Sequence

from mythtable.core.events import Event, Fact, Telling
from mythtable.core.state import Note
from mythtable.core.words import plural, series
from mythtable.delphi.rules.components import (
    CARD,
    COLOURS,
    COMPANION_KINDS,
    COMPANIONS,
    EQUIPMENT,
    EXTRA,
    GODS,
    GREEK_LETTERS,
    ISLAND_LETTERS,
    ISLAND_TILES,
    LETTERS,
    MONSTERS,
    SHIPS,
    SOURCES,
    TOP_ROW,
    TRIPLES,
    colour_names,
)
from mythtable.delphi.rules.geography.hexes import LABELS
from mythtable.delphi.rules.moves import NOTHING, ZEUS_TILES


def narrate(names: Sequence[str], zeus: int, note: Note) -> Event:
    kind, seat, facts = note
    if kind == "end":
        return Event(kind, None, verdict([names[winner] for winner in facts]))
    if kind in ("sail", "leap"):
        start, end = ("Zeus" if at == zeus else LABELS[at] for at in facts)
        went = f"{names[seat]} sails" if kind == "sail" else f"Poseidon carries {names[seat]}"
        hexes = (("from", LABELS[facts[0]]), ("hex", LABELS[facts[1]]))
        return Event("sail", seat, f"{went} from {start} to {end}.", hexes)
    text, named = _tell(kind, facts, names[seat] if seat >= 0 else "Everyone")
    return Event(kind, seat if seat >= 0 else None, text, tuple(named.items()), (seat,) if kind == "see" else None)


def verdict(winners: Sequence[str]) -> str:
    if not winners:
        return "The round limit stops the game, with no winner."
    return f"{winners[0]} wins." if len(winners) == 1 else f"{series(winners)} share the win."


def equipment_name(card: int) -> str:
    return EQUIPMENT[card].replace("-", " ")


def island_name(tile: int) -> str:
    return f"{ISLAND_TILES[tile].split()[0].title()}'s {GREEK_LETTERS[ISLAND_LETTERS[tile]]} island"


def monster_name(colour: int) -> str:
    return f"the {COLOURS[colour]} {MONSTERS[colour]}"


def source_name(source: int, colour: int = NOTHING) -> str:
    """What pays for an action, and the colour that it counts as if that differs."""
    name = "extra action" if source == EXTRA else f"{COLOURS[source % CARD]} {'die' if source < CARD else 'card'}"
    changed = colour != NOTHING and (source == EXTRA or colour != source % CARD)
    return f"{name} as {COLOURS[colour]}" if changed else name


def zeus_tile_name(tile: int) -> str:
    words = (GREEK_LETTERS[LETTERS.index(word)] if word in LETTERS else word for word in ZEUS_TILES[tile].split())
    return " ".join(reversed(list(words))) + " tile"


def _tell(kind: str, facts: tuple[int, ...], who: str) -> Telling:
    return _of_the_table(kind, facts, who) or _of_gains(kind, facts, who) or _of_deeds(kind, facts, who)


def _of_the_table(kind: str, facts: tuple[int, ...], who: str) -> Telling | None:
    match kind, facts:
        case "round", (number,):
            return f"Round {number}.", {"round": number}
        case "turn", ():
            return f"{who}'s turn.", {}
        case "display", (card,):
            return f"New on display: {equipment_name(card)}.", {"equipment": EQUIPMENT[card]}
        case "sides", (offerings, monsters):
            gifts, beasts = tuple(colour_names(offerings)), tuple(colour_names(monsters))
            text = f"Zeus asks for {series(gifts)} offerings, and {series(beasts)} monsters."
            return text, {"offerings": gifts, "monsters": beasts}
        case "return", (tile,):
            return f"{who} returns one {zeus_tile_name(tile)} to the box.", {"tile": ZEUS_TILES[tile]}
        case "offer-ship", (ship,):
            return f"On offer: the {SHIPS[ship]} ship.", {"ship": SHIPS[ship]}
        case "ship", (ship,):
            return f"{who} has the {SHIPS[ship]} ship.", {"ship": SHIPS[ship]}
        case "roll", (triple,):
            dice = tuple(COLOURS[colour] for colour in TRIPLES[triple])
            return f"{who} consults the Oracle: {', '.join(dice)}.", {"dice": dice}
        case "titan", (roll,):
            harm = "everyone draws 2 injuries" if roll == 6 else f"a shield below {roll} means an injury"
            return f"The Titan rolls {roll}: {harm}.", {"roll": roll}
        case "recover", ():
            return f"{who} has too many injuries and spends the turn recovering.", {}
        case "uninjured", ():
            return f"{who} starts the turn uninjured.", {}
        case "home", ():
            return f"{who} is back at Zeus: this round is the last.", {}
    return None


def _of_gains(kind: str, facts: tuple[int, ...], who: str) -> Telling | None:
    match kind, facts:
        case "favor", (amount,):
            return f"{who} takes {amount} favor.", {"amount": amount}
        case "shield", (shield,):
            return f"{who}'s shield rises to {shield}.", {"shield": shield}
        case "step", (god, row):
            place = "the top row" if row == TOP_ROW else f"row {row}"
            return f"{who} advances {GODS[god].title()} to {place}.", {"god": GODS[god], "row": row}
        case "oracle", (colour,):
            return f"{who} draws a {COLOURS[colour]} Oracle card.", {"colour": COLOURS[colour]}
        case "injury", (colour,):
            return f"{who} draws a {COLOURS[colour]} injury.", {"colour": COLOURS[colour]}
        case "ward", (colour,):
            hero = COMPANIONS[3 * colour].title()
            return f"{who} draws a {COLOURS[colour]} injury, and {hero} discards it.", {"colour": COLOURS[colour]}
        case "heal", (colour, count):
            healed = plural(count, f"{COLOURS[colour]} injury", f"{COLOURS[colour]} injuries")
            return f"{who} discards {healed}.", {"colour": COLOURS[colour], "count": count}
        case "recruit", (companion,):
            role = f"the {COLOURS[companion // 3]} {COMPANION_KINDS[companion % 3]}"
            name = COMPANIONS[companion]
            return f"{who} is joined by {name.title()}, {role}.", {"companion": name}
        case "equip", (card,):
            return f"{who} takes the {equipment_name(card)}.", {"equipment": EQUIPMENT[card]}
        case "laurel", (card,):
            return f"{who}'s {equipment_name(card)} matches the roll.", {"equipment": EQUIPMENT[card]}
    return None


def _of_deeds(kind: str, facts: tuple[int, ...], who: str) -> Telling:
    match kind, facts:
        case "spend", (source, colour, favor):
            named: dict[str, Fact] = {"source": SOURCES[source], "favor": favor}
            if colour != NOTHING:
                named["colour"] = COLOURS[colour]
            return (f"{who} uses the {source_name(source, colour)}{f', paying {favor} favor' * (favor > 0)}.", named)
        case "power", (god,):
            return f"{who} calls on {GODS[god].title()}.", {"god": GODS[god]}
        case "trade", (god,):
            return f"{who} calls on {GODS[god].title()} for an Oracle card.", {"god": GODS[god]}
        case "look", clouds:
            labels = tuple(LABELS[at] for at in clouds)
            return f"{who} looks at {series(labels)}.", {"hexes": labels}
        case "see", (at, tile):
            return f"{LABELS[at]} is {island_name(tile)}.", {"hex": LABELS[at], "tile": ISLAND_TILES[tile]}
        case "explore", (at, tile):
            return f"{who} explores {LABELS[at]}: {island_name(tile)}.", {"hex": LABELS[at], "tile": ISLAND_TILES[tile]}
        case "shrine", (at, left):
            return f"{who} builds a shrine on {LABELS[at]}{_to_go(left)}", {"hex": LABELS[at], "tasks_left": left}
        case "battle", (roll, needed):
            return f"The battle die shows {roll}, against {needed}.", {"roll": roll, "needed": needed}
        case "persist", (colour, _):
            return f"{who} pays 1 favor to fight on.", {"colour": COLOURS[colour]}
        case "retreat", (colour, favor):
            text = f"{who} gives up the fight." if favor else f"{who} has no favor to fight on with, and gives up."
            return text, {"colour": COLOURS[colour]}
    colour, at, *left_over = facts
    deed = {
        "load-statue": f"loads a {COLOURS[colour]} statue from",
        "load-offering": f"loads a {COLOURS[colour]} offering from",
        "fight": f"attacks {monster_name(colour)} at",
        "offer": f"makes a {COLOURS[colour]} offering at",
        "raise": f"raises a {COLOURS[colour]} statue at",
        "slay": f"defeats {monster_name(colour)} at",
    }[kind]
    named = {"colour": COLOURS[colour], "hex": LABELS[at]}
    if not left_over:
        return f"{who} {deed} {LABELS[at]}.", named
    return f"{who} {deed} {LABELS[at]}{_to_go(left_over[0])}", named | {"tasks_left": left_over[0]}


def _to_go(tasks_left: int) -> str:
    return f" ({plural(tasks_left, 'task')} to go)." if tasks_left else " (all tasks done)."
