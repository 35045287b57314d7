"""The log: each note of the rules, as a sentence and as named facts."""

from collections.abc import Sequence
from typing import assert_never, cast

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
from mythtable.delphi.rules.kinds import NoteKind
from mythtable.delphi.rules.moves import NOTHING, ZEUS_TILES


def narrate(names: Sequence[str], zeus: int, note: Note) -> Event:
    kind, seat, facts = cast("NoteKind", note[0]), note[1], note[2]
    text, named = _tell(kind, facts, names[seat] if seat >= 0 else "Everyone", names, zeus)
    audience = (seat,) if kind == "see" else None
    return Event("sail" if kind == "leap" else kind, seat if seat >= 0 else None, text, tuple(named.items()), audience)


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


def _tell(kind: NoteKind, facts: tuple[int, ...], who: str, names: Sequence[str], zeus: int) -> Telling:
    first = facts[0] if facts else NOTHING
    match kind:
        case "round":
            return f"Round {first}.", {"round": first}
        case "turn":
            return f"{who}'s turn.", {}
        case "display":
            return f"New on display: {equipment_name(first)}.", {"equipment": EQUIPMENT[first]}
        case "sides":
            offerings, monsters = (tuple(colour_names(colours)) for colours in facts)
            text = f"Zeus asks for {series(offerings)} offerings, and {series(monsters)} monsters."
            return text, {"offerings": offerings, "monsters": monsters}
        case "return":
            return f"{who} returns one {zeus_tile_name(first)} to the box.", {"tile": ZEUS_TILES[first]}
        case "offer-ship":
            return f"On offer: the {SHIPS[first]} ship.", {"ship": SHIPS[first]}
        case "ship":
            return f"{who} has the {SHIPS[first]} ship.", {"ship": SHIPS[first]}
        case "roll":
            dice = tuple(COLOURS[colour] for colour in TRIPLES[first])
            return f"{who} consults the Oracle: {', '.join(dice)}.", {"dice": dice}
        case "titan":
            harm = "everyone draws 2 injuries" if first == 6 else f"a shield below {first} means an injury"
            return f"The Titan rolls {first}: {harm}.", {"roll": first}
        case "recover":
            return f"{who} has too many injuries and spends the turn recovering.", {}
        case "uninjured":
            return f"{who} starts the turn uninjured.", {}
        case "home":
            return f"{who} is back at Zeus: this round is the last.", {}
        case "end":
            return verdict([names[winner] for winner in facts]), {}

        case "favor":
            return f"{who} takes {first} favor.", {"amount": first}
        case "shield":
            return f"{who}'s shield rises to {first}.", {"shield": first}
        case "step":
            god, row = facts
            place = "the top row" if row == TOP_ROW else f"row {row}"
            return f"{who} advances {GODS[god].title()} to {place}.", {"god": GODS[god], "row": row}
        case "oracle":
            return f"{who} draws a {COLOURS[first]} Oracle card.", {"colour": COLOURS[first]}
        case "injury":
            return f"{who} draws a {COLOURS[first]} injury.", {"colour": COLOURS[first]}
        case "ward":
            hero = COMPANIONS[3 * first].title()
            return f"{who} draws a {COLOURS[first]} injury, and {hero} discards it.", {"colour": COLOURS[first]}
        case "heal":
            colour, count = facts
            healed = plural(count, f"{COLOURS[colour]} injury", f"{COLOURS[colour]} injuries")
            return f"{who} discards {healed}.", {"colour": COLOURS[colour], "count": count}
        case "recruit":
            role = f"the {COLOURS[first // 3]} {COMPANION_KINDS[first % 3]}"
            return f"{who} is joined by {COMPANIONS[first].title()}, {role}.", {"companion": COMPANIONS[first]}
        case "equip":
            return f"{who} takes the {equipment_name(first)}.", {"equipment": EQUIPMENT[first]}
        case "laurel":
            return f"{who}'s {equipment_name(first)} matches the roll.", {"equipment": EQUIPMENT[first]}

        case "spend":
            source, colour, favor = facts
            named: dict[str, Fact] = {"source": SOURCES[source], "favor": favor}
            if colour != NOTHING:
                named["colour"] = COLOURS[colour]
            return f"{who} uses the {source_name(source, colour)}{f', paying {favor} favor' * (favor > 0)}.", named
        case "power":
            return f"{who} calls on {GODS[first].title()}.", {"god": GODS[first]}
        case "trade":
            return f"{who} calls on {GODS[first].title()} for an Oracle card.", {"god": GODS[first]}
        case "sail" | "leap":
            start, end = ("Zeus" if at == zeus else LABELS[at] for at in facts)
            went = f"{who} sails" if kind == "sail" else f"Poseidon carries {who}"
            return f"{went} from {start} to {end}.", {"from": LABELS[first], "hex": LABELS[facts[1]]}
        case "look":
            labels = tuple(LABELS[at] for at in facts)
            return f"{who} looks at {series(labels)}.", {"hexes": labels}
        case "see" | "explore":
            at, tile = facts
            lead = f"{LABELS[at]} is" if kind == "see" else f"{who} explores {LABELS[at]}:"
            return f"{lead} {island_name(tile)}.", {"hex": LABELS[at], "tile": ISLAND_TILES[tile]}
        case "shrine":
            at, left = facts
            return f"{who} builds a shrine on {LABELS[at]}{_to_go(left)}", {"hex": LABELS[at], "tasks_left": left}
        case "battle":
            roll, needed = facts
            return f"The battle die shows {roll}, against {needed}.", {"roll": roll, "needed": needed}
        case "persist":
            return f"{who} pays 1 favor to fight on.", {"colour": COLOURS[first]}
        case "retreat":
            colour, favor = facts
            text = f"{who} gives up the fight." if favor else f"{who} has no favor to fight on with, and gives up."
            return text, {"colour": COLOURS[colour]}
        case "load-statue" | "load-offering":
            return _at_island(f"{who} loads a {COLOURS[first]} {kind.removeprefix('load-')} from", *facts)
        case "fight":
            return _at_island(f"{who} attacks {monster_name(first)} at", *facts)
        case "offer":
            return _at_island(f"{who} makes a {COLOURS[first]} offering at", *facts)
        case "raise":
            return _at_island(f"{who} raises a {COLOURS[first]} statue at", *facts)
        case "slay":
            return _at_island(f"{who} defeats {monster_name(first)} at", *facts)
    assert_never(kind)


def _at_island(words: str, colour: int, at: int, tasks_left: int | None = None) -> Telling:
    named: dict[str, Fact] = {"colour": COLOURS[colour], "hex": LABELS[at]}
    if tasks_left is None:
        return f"{words} {LABELS[at]}.", named
    return f"{words} {LABELS[at]}{_to_go(tasks_left)}", named | {"tasks_left": tasks_left}


def _to_go(tasks_left: int) -> str:
    return f" ({plural(tasks_left, 'task')} to go)." if tasks_left else " (all tasks done)."
