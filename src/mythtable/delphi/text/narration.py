"""The log: each note of the rules, as a sentence and as named facts."""

from collections.abc import Sequence
from typing import assert_never, cast

from mythtable.core.events import Event, Fact, Telling
from mythtable.core.messages import series, tr, trn
from mythtable.core.state import Note
from mythtable.delphi.rules import components as box
from mythtable.delphi.rules.components import COLOURS, EQUIPMENT, GODS, SHIPS
from mythtable.delphi.rules.geography.hexes import LABELS
from mythtable.delphi.rules.kinds import NoteKind
from mythtable.delphi.rules.moves import NOTHING, ZEUS_TILES
from mythtable.delphi.text import names
from mythtable.delphi.text.names import COLOUR_NAMES, EQUIPMENT_NAMES, GOD_NAMES, SHIP_NAMES, THE_MONSTERS


def narrate(seats: Sequence[str], zeus: int, note: Note) -> Event:
    kind, seat, facts = cast("NoteKind", note[0]), note[1], note[2]
    text, named = _tell(kind, facts, seats[seat] if seat >= 0 else "", seats, zeus)
    audience = (seat,) if kind == "see" else None
    return Event("sail" if kind == "leap" else kind, seat if seat >= 0 else None, text, tuple(named.items()), audience)


def verdict(winners: Sequence[str]) -> str:
    if not winners:
        return tr("The round limit stops the game, with no winner.")
    return tr("{who} share the win.", who=series(winners)) if winners[1:] else tr("{who} wins.", who=winners[0])


def _tell(kind: NoteKind, facts: tuple[int, ...], who: str, seats: Sequence[str], zeus: int) -> Telling:
    n = facts[0] if facts else NOTHING
    match kind:
        case "round":
            return tr("Round {round}.", round=n), {"round": n}
        case "turn":
            return tr("{who}'s turn.", who=who), {}
        case "display":
            return tr("New on display: {equipment}.", equipment=EQUIPMENT_NAMES[n]), {"equipment": EQUIPMENT[n]}
        case "sides":
            gifts, foes = (series(names.colours_in(mask)) for mask in facts)
            text = tr("Zeus asks for {colours} offerings, and {others} monsters.", colours=gifts, others=foes)
            return text, {"offerings": tuple(box.colour_names(n)), "monsters": tuple(box.colour_names(facts[1]))}
        case "return" if who:
            text = tr("{who} returns one {tile} to the box.", who=who, tile=names.zeus_tile_name(n))
            return text, {"tile": ZEUS_TILES[n]}
        case "return":
            return tr("Everyone returns one {tile} to the box.", tile=names.zeus_tile_name(n)), {"tile": ZEUS_TILES[n]}
        case "offer-ship":
            return tr("On offer: the {ship}.", ship=SHIP_NAMES[n]), {"ship": SHIPS[n]}
        case "ship":
            return tr("{who} has the {ship}.", who=who, ship=SHIP_NAMES[n]), {"ship": SHIPS[n]}
        case "roll":
            dice = names.listing(COLOUR_NAMES[die] for die in box.TRIPLES[n])
            text = tr("{who} consults the Oracle: {colours}.", who=who, colours=dice)
            return text, {"dice": tuple(COLOURS[die] for die in box.TRIPLES[n])}
        case "titan" if n == 6:
            return tr("The Titan rolls 6: everyone draws 2 injuries."), {"roll": n}
        case "titan":
            return tr("The Titan rolls {roll}: a shield below {roll} means an injury.", roll=n), {"roll": n}
        case "recover":
            return tr("{who} has too many injuries and spends the turn recovering.", who=who), {}
        case "uninjured":
            return tr("{who} starts the turn uninjured.", who=who), {}
        case "home":
            return tr("{who} is back at Zeus: this round is the last.", who=who), {}
        case "end":
            return verdict([seats[winner] for winner in facts]), {}

        case "favor":
            return tr("{who} takes {favor}.", who=who, favor=names.favor_amount(n)), {"amount": n}
        case "shield":
            return tr("{who}'s shield rises to {shield}.", who=who, shield=n), {"shield": n}
        case "step":
            place = tr("the top row") if facts[1] == box.TOP_ROW else tr("row {row}", row=facts[1])
            text = tr("{who} advances {god} to {row}.", who=who, god=GOD_NAMES[n], row=place)
            return text, {"god": GODS[n], "row": facts[1]}
        case "oracle":
            return tr("{who} draws a {colour} Oracle card.", who=who, colour=COLOUR_NAMES[n]), {"colour": COLOURS[n]}
        case "injury":
            return tr("{who} draws a {colour} injury.", who=who, colour=COLOUR_NAMES[n]), {"colour": COLOURS[n]}
        case "ward":
            colour, hero = COLOUR_NAMES[n], names.COMPANION_NAMES[3 * n]
            text = tr("{who} draws a {colour} injury, and {hero} discards it.", who=who, colour=colour, hero=hero)
            return text, {"colour": COLOURS[n]}
        case "heal":
            healed = trn("{count} {colour} injury", "{count} {colour} injuries", facts[1], colour=COLOUR_NAMES[n])
            return tr("{who} discards {injuries}.", who=who, injuries=healed), {"colour": COLOURS[n], "count": facts[1]}
        case "recruit":
            name, role = names.COMPANION_NAMES[n], names.role_name(n)
            text = tr("{who} is joined by {name}, the {role}.", who=who, name=name, role=role)
            return text, {"companion": box.COMPANIONS[n]}
        case "equip":
            return tr("{who} takes the {gear}.", who=who, gear=EQUIPMENT_NAMES[n]), {"equipment": EQUIPMENT[n]}
        case "laurel":
            text = tr("{who}'s {laurel} matches the roll.", who=who, laurel=EQUIPMENT_NAMES[n])
            return text, {"equipment": EQUIPMENT[n]}

        case "spend":
            return _spending(who, *facts)
        case "power":
            return tr("{who} calls on {god}.", who=who, god=GOD_NAMES[n]), {"god": GODS[n]}
        case "trade":
            return tr("{who} calls on {god} for an Oracle card.", who=who, god=GOD_NAMES[n]), {"god": GODS[n]}
        case "sail" | "leap":
            start, end = (names.place_name(at, zeus) for at in facts)
            route: dict[str, Fact] = {"from": LABELS[n], "hex": LABELS[facts[1]]}
            if kind == "leap":
                return tr("Poseidon carries {who} from {start} to {end}.", who=who, start=start, end=end), route
            return tr("{who} sails from {start} to {end}.", who=who, start=start, end=end), route
        case "look":
            labels = tuple(LABELS[at] for at in facts)
            return tr("{who} looks at {hexes}.", who=who, hexes=series(labels)), {"hexes": labels}
        case "see" | "explore":
            island = names.ISLAND_NAMES[facts[1]]
            found: dict[str, Fact] = {"hex": LABELS[n], "tile": box.ISLAND_TILES[facts[1]]}
            if kind == "see":
                return tr("{hex} is {island}.", hex=LABELS[n], island=island), found
            return tr("{who} explores {hex}: {island}.", who=who, hex=LABELS[n], island=island), found
        case "shrine":
            left = names.tasks_to_go(facts[1])
            text = tr("{who} builds a shrine on {hex} ({tasks_left}).", who=who, hex=LABELS[n], tasks_left=left)
            return text, {"hex": LABELS[n], "tasks_left": facts[1]}
        case "battle":
            text = tr("The battle die shows {roll}, against {needed}.", roll=n, needed=facts[1])
            return text, {"roll": n, "needed": facts[1]}
        case "persist":
            return tr("{who} pays 1 favor to fight on.", who=who), {"colour": COLOURS[n]}
        case "retreat" if facts[1]:
            return tr("{who} gives up the fight.", who=who), {"colour": COLOURS[n]}
        case "retreat":
            return tr("{who} has no favor to fight on with, and gives up.", who=who), {"colour": COLOURS[n]}
        case "load-statue" | "load-offering" | "fight" | "offer" | "raise" | "slay":
            return _at_island(kind, who, *facts)
    assert_never(kind)


def _spending(who: str, source: int, colour: int, favor: int) -> Telling:
    named: dict[str, Fact] = {"source": box.SOURCES[source], "favor": favor}
    if colour != NOTHING:
        named["colour"] = COLOURS[colour]
    used, paid = names.source_name(source, colour), names.favor_amount(favor)
    if favor:
        return tr("{who} uses the {source}, paying {favor}.", who=who, source=used, favor=paid), named
    return tr("{who} uses the {source}.", who=who, source=used), named


def _at_island(kind: NoteKind, who: str, colour: int, at: int, left: int = 0) -> Telling:
    named: dict[str, Fact] = {"colour": COLOURS[colour], "hex": LABELS[at]}
    said = {"who": who, "colour": COLOUR_NAMES[colour], "monster": THE_MONSTERS[colour], "hex": LABELS[at]}
    if kind == "load-statue":
        return tr("{who} loads a {colour} statue from {hex}.", **said), named
    if kind == "load-offering":
        return tr("{who} loads a {colour} offering from {hex}.", **said), named
    if kind == "fight":
        return tr("{who} attacks {monster} at {hex}.", **said), named
    named["tasks_left"], said["tasks_left"] = left, names.tasks_to_go(left)
    if kind == "offer":
        return tr("{who} makes a {colour} offering at {hex} ({tasks_left}).", **said), named
    if kind == "raise":
        return tr("{who} raises a {colour} statue at {hex} ({tasks_left}).", **said), named
    return tr("{who} defeats {monster} at {hex} ({tasks_left}).", **said), named
