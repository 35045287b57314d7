"""A Battle of the Gods in a terminal: the Island, each player's side of the table, and the hand."""

from collections import Counter
from typing import Final

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from mythtable.core.words import plural
from mythtable.gods.cards.card import ACCESSORY, ENTITY, SPELL, TYPES
from mythtable.gods.rules import faith
from mythtable.gods.rules.piece import HIDDEN, IN_PLAY
from mythtable.gods.rules.state import BATTLE, PHASES, SETUP, GodsState
from mythtable.gods.text.glossary import headline, one_line

_SEAT_INKS: Final = ("color(172)", "color(33)", "color(34)", "color(205)", "color(99)")
_TYPE_INKS: Final = {ENTITY: "color(172)", ACCESSORY: "color(37)", SPELL: "color(135)"}
_TYPE_SYMBOLS: Final = {ENTITY: "▲", ACCESSORY: "■", SPELL: "★"}
_LONGEST_ROW: Final = 12  # of Followers drawn one by one


def picture(s: GodsState, seat: int | None, brief: bool) -> RenderableType:
    parts: list[RenderableType] = [_headline(s), _sides(s, seat)]
    # When a discard is asked for, the moves are the hand.
    if seat is not None and not (brief and s.queue and s.queue[-1][0] == "discard"):
        parts.append(_hand(s, seat))
    for name, pile in zip(s.setup.seat_names, s.discards, strict=True) if not brief else ():
        if pile:
            parts.append(Text(f"{name} has discarded {', '.join(s.setup.cards[card].name for card in pile)}.", "dim"))
    return Group(*parts)


def status(s: GodsState) -> Text:
    faiths = faith.faiths(s)
    scores = (
        Text.assemble(
            (name, _SEAT_INKS[seat]),
            f" {s.reserves[seat]}/{s.setup.goal}",
            f" (Faith {faiths[seat]})" * (s.phase >= BATTLE and s.battling >> seat & 1),
        )
        for seat, name in enumerate(s.setup.seat_names)
    )
    return Text("  ").join((Text.assemble(("Island ", "dim"), str(s.island)), *scores))


def _followers(count: int, of: int = 0) -> str:
    row = "●" * count + "·" * (of - count) + " " if 0 < max(count, of) <= _LONGEST_ROW else ""
    return f"{row}{count}" + f"/{of}" * (of > 0)


def _headline(s: GodsState) -> Text:
    stage = "Setup" if s.phase == SETUP else f"Round {s.round}, {PHASES[s.phase].title()} Phase"
    return Text.assemble(
        ("Game over" if s.over else stage, "bold"),
        ("    Island ", "dim"),
        (_followers(s.island), "bold color(34)"),
        ("    Graveyard ", "dim"),
        _followers(s.graveyard),
    )


def _sides(s: GodsState, viewer: int | None) -> Group:
    parts: list[RenderableType] = []
    faiths = faith.faiths(s)
    names = [name + " (you)" * (seat == viewer) for seat, name in enumerate(s.setup.seat_names)]
    for seat, name in enumerate(names):
        line = Text.assemble(
            (name.ljust(max(map(len, names))), f"bold {_SEAT_INKS[seat]}"),
            (" 1st " if seat == s.first else "     ", "dim"),
            f" {_followers(s.reserves[seat], s.setup.goal)}",
            ("  hand ", "dim"),
            f"{len(s.hands[seat].cards):<2}  ",
        )
        if s.phase >= BATTLE and s.battling >> seat & 1:
            line.append(f" Faith {faiths[seat]} ", "bold reverse" if faiths[seat] == max(faiths) else "bold")
        line.append("praying" * (s.praying >> seat & 1) + "defeated" * (s.defeated >> seat & 1), "dim")
        parts += [line, *(Padding(detail, (0, 0, 0, 4), expand=False) for detail in _side(s, viewer, seat))]
    return Group(Text(), *parts, Text())


def _card(s: GodsState, card: int, role: str, label: str = "") -> Text:
    return Text(f"{_TYPE_SYMBOLS[role]} {label or s.setup.cards[card].name}", _TYPE_INKS[role])


def _side(s: GodsState, viewer: int | None, seat: int) -> list[Text]:
    cards, names = s.setup.cards, s.setup.seat_names
    lines, spent = [], []
    gifts = faith.parts(s)
    for piece in s.table if s.battling >> seat & 1 else ():
        if piece.host != seat or piece.status != IN_PLAY:
            continue
        if piece.card == HIDDEN:
            known = s.hands[seat].face_down_for(viewer)
            lines.append(_card(s, HIDDEN, ENTITY, "face down" + (f": {cards[known].name}" if known != HIDDEN else "")))
            continue
        line = _card(s, piece.card, piece.role, s.setup.notation.label(piece))
        if piece.role == SPELL and len(piece.face.on_play) == len(piece.face.abilities):
            spent.append(line)
            continue
        given = sum(change for whose, source, change in gifts if source is piece and whose == seat)
        line.append(f" {given}" if piece.role == ENTITY else f" {given:+}" if given else "", "bold")
        line.append(f" from {names[piece.owner]}" * (piece.owner != seat), "dim")
        if piece.role == ENTITY or piece.face.actives or piece.face.final:
            line.append(f"  {one_line(cards[piece.card])}", "default dim")
        lines.append(line)
    if spent:
        lines.append(Text("  ").join(spent))
    if s.battling >> seat & 1:
        changes = [f"{n:+} from {cards[p.card].name}" for whose, p, n in gifts if whose == seat != p.host]
        changes += [f"{s.modifiers[seat]:+} from Spells and abilities"] * (s.modifiers[seat] != 0)
        states = {
            "silenced": faith.silenced(s),
            "shielded": faith.shielded(s),
            "no Spells": faith.forbidden_spells(s),
            "no Accessories": faith.forbidden_accessories(s),
        }
        if notes := changes + [word for word, seats in states.items() if seats >> seat & 1]:
            lines.append(Text(", ".join(notes)))
    if seat != viewer and (held := s.hands[seat].glimpse(viewer).held):
        lines.append(Text("known to hold " + ", ".join(cards[card].name for card in held), "dim"))
    return lines


def _hand(s: GodsState, seat: int) -> RenderableType:
    hand, cards = s.hands[seat], s.setup.cards
    piles = f"  (deck {len(hand.deck)}, discard pile {len(s.discards[seat])})"
    grid = Table.grid(padding=(0, 1))
    grid.add_column(max_width=28)
    grid.add_column(no_wrap=True)
    grid.add_column()
    for card, count in sorted(Counter(hand.cards).items(), key=lambda held: TYPES.index(cards[held[0]].type)):
        name = Text("  ") + _card(s, card, cards[card].type) + f" ×{count}" * (count > 1)
        kind, _, tags = headline(cards[card]).partition(", ")
        grid.add_row(name, Text(kind), Text.assemble(one_line(cards[card]), (f" ({tags})" * bool(tags), "dim")))
    return Group(Text.assemble((f"Your hand: {plural(len(hand.cards), 'card')}", "bold"), (piles, "dim")), grid)
