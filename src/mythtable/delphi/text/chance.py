"""Each roll, draw and secret as a question, and its outcomes as answers."""

from typing import assert_never, cast

from mythtable.core.abilities.chance import Occasion, Part
from mythtable.core.abilities.perspectives import Secret
from mythtable.core.messages import series, tr
from mythtable.delphi.rules import components as box
from mythtable.delphi.rules.geography.hexes import LABELS
from mythtable.delphi.rules.kinds import ChanceStep, OutcomeKind
from mythtable.delphi.rules.moves import MONSTER_SIDES, DelphiMove
from mythtable.delphi.rules.state import DelphiState
from mythtable.delphi.text import names
from mythtable.delphi.text.names import COLOUR_NAMES


def occasion(s: DelphiState) -> Occasion:
    kind, (_, seat, detail) = cast("ChanceStep", s.queue[-1][0]), s.queue[-1]
    who = s.setup.seat_names[seat]
    match kind:
        case "consult" | "first-roll":
            return Occasion(tr("What does {who} roll?", who=who), seat)
        case "titan":
            return Occasion(tr("What does the Titan roll?"))
        case "battle":
            return Occasion(tr("What does the battle die show?"), seat)
        case "oracle":
            return Occasion(tr("Which Oracle card does {who} draw?", who=who), seat)
        case "injury" | "first-injury":
            return Occasion(tr("Which injury does {who} draw?", who=who), seat)
        case "island":
            explored = s.queue[-2][0] == "uncover" if len(s.queue) > 1 else False
            question = tr("Which island is at {hex}?", hex=LABELS[s.setup.board.islands[detail].at])
            return Occasion(question, seat, None if explored else (seat,))
        case "display":
            return Occasion(tr("Which equipment card comes on display?"))
        case "sides":
            return Occasion(tr("Which monsters does Zeus ask for?"))
        case "remove-shrine":
            return Occasion(tr("Which tile does {who} return to the box?", who=who), seat)
        case "remove-monster" | "remove-offering":
            return Occasion(tr("Which tile does everyone return to the box?"))
        case "offer-ship":
            return Occasion(tr("Which ship comes on offer?"))
        case "deal-ship":
            return Occasion(tr("Which ship does {who} get?", who=who), seat)
    assert_never(kind)


def outcome_words(outcome: DelphiMove) -> str:
    kind, item = cast("OutcomeKind", outcome.kind), outcome.item
    match kind:
        case "roll":
            return names.listing(COLOUR_NAMES[die] for die in box.TRIPLES[item])
        case "titan":
            return tr("Titan {roll}", roll=item)
        case "battle":
            return tr("battle die {roll}", roll=item)
        case "oracle":
            return tr("{colour} Oracle card", colour=COLOUR_NAMES[item])
        case "injury":
            return tr("{colour} injury", colour=COLOUR_NAMES[item])
        case "island":
            return names.ISLAND_NAMES[item]
        case "display":
            return names.EQUIPMENT_NAMES[item]
        case "monsters":
            return series(COLOUR_NAMES[box.TWO_SIDED_TILES[tile][1]] for tile in MONSTER_SIDES[item])
        case "remove":
            return names.zeus_tile_name(item)
        case "ship":
            return names.SHIP_NAMES[item]
    assert_never(kind)


def outcome_parts(outcome: DelphiMove) -> tuple[Part, ...]:
    dice = box.TRIPLES[outcome.item] if outcome.kind == "roll" else ()
    return tuple(Part(COLOUR_NAMES[die], ("piece", "die", box.COLOURS[die])) for die in dice)


def known_to_rivals(s: DelphiState, seat: int) -> list[int]:
    """The clouds that only rivals have looked under."""
    unseen = box.MEMBERS[box.ALL_CLOUDS & ~(s.face_up | s.players[seat].looked)]
    return [cloud for cloud in unseen if any(player.looked >> cloud & 1 for player in s.players)]


def secrets(s: DelphiState, seat: int) -> list[Secret]:
    found = []
    for cloud in known_to_rivals(s, seat):
        at, tile = LABELS[s.setup.board.islands[cloud].at], s.tiles[cloud]
        question = tr("Which island is at {hex}?", hex=at)
        found.append(Secret(at, question, box.ISLAND_TILES[tile], names.ISLAND_NAMES[tile]))
    return found


def given_away(before: DelphiState, after: DelphiState, seat: int) -> list[str]:
    kept = {secret.topic for secret in secrets(after, seat)}
    return [secret.topic for secret in secrets(before, seat) if secret.topic not in kept]
