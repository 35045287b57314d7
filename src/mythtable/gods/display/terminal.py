"""A Battle of the Gods in a terminal: the Island, each player's side of the table, and the hand."""

from collections import Counter
from typing import Final

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.table import Column, Table
from rich.text import Text

from mythtable.core.language import worded
from mythtable.core.messages import joined, tr, trn
from mythtable.gods.cards.card import ACCESSORY, ENTITY, SPELL, TYPES
from mythtable.gods.display import standing
from mythtable.gods.rules import faith
from mythtable.gods.rules.piece import HIDDEN, IN_PLAY
from mythtable.gods.rules.state import GodsState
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
    for who, pile in zip(s.setup.seat_names, s.discards, strict=True) if not brief else ():
        if cards := ", ".join(s.setup.cards[card].name for card in pile):
            parts.append(Text(worded(tr("{who} has discarded {cards}.", who=who, cards=cards)), "dim"))
    return Group(*parts)


def status(s: GodsState) -> Text:
    scores = [Text.assemble((worded(tr("Island")), "dim"), f" {s.island}")]
    for seat, name in enumerate(s.setup.seat_names):
        shown = f" ({_faith(s, seat)})" * standing.has_faith(s, seat)
        scores.append(Text.assemble((name, _SEAT_INKS[seat]), f" {s.reserves[seat]}/{s.setup.goal}{shown}"))
    return Text("  ").join(scores)


def _faith(s: GodsState, seat: int) -> str:
    return worded(tr("Faith {faith}", faith=faith.faiths(s)[seat]))


def _followers(count: int, of: int = 0) -> str:
    row = "●" * count + "·" * (of - count) + " " if 0 < max(count, of) <= _LONGEST_ROW else ""
    return f"{row}{count}" + f"/{of}" * (of > 0)


def _headline(s: GodsState) -> Text:
    island, graveyard = worded(tr("Island")), worded(tr("Graveyard"))
    return Text.assemble(
        (worded(tr("Game over") if s.over else standing.stage(s)), "bold"),
        (f"    {island} ", "dim"),
        (_followers(s.island), "bold color(34)"),
        (f"    {graveyard} ", "dim"),
        _followers(s.graveyard),
    )


def _sides(s: GodsState, viewer: int | None) -> Group:
    parts: list[RenderableType] = []
    faiths = faith.faiths(s)
    names = [
        worded(tr("{name} (you)", name=name)) if seat == viewer else name
        for seat, name in enumerate(s.setup.seat_names)
    ]
    # Translators: "1st" marks the First Player, in as few letters as possible.
    first, hand = worded(tr("1st")), worded(tr("hand"))
    for seat, name in enumerate(names):
        line = Text.assemble(
            (name.ljust(max(map(len, names))), f"bold {_SEAT_INKS[seat]}"),
            (f" {first if seat == s.first else ' ' * len(first)} ", "dim"),
            f" {_followers(s.reserves[seat], s.setup.goal)}",
            (f"  {hand} ", "dim"),
            f"{len(s.hands[seat].cards):<2}  ",
        )
        if standing.has_faith(s, seat):
            line.append(f" {_faith(s, seat)} ", "bold reverse" if faiths[seat] == max(faiths) else "bold")
        elif absence := standing.absence(s, seat):
            line.append(standing.term(absence), "dim")
        details = _side(s, viewer, seat) if s.battling >> seat & 1 else []
        if seat != viewer and (known := standing.known_to_hold(s, seat, viewer)):
            details.append(Text(known, "dim"))
        parts += [line, *(Padding(detail, (0, 0, 0, 4), expand=False) for detail in details)]
    return Group(Text(), *parts, Text())


def _card(role: str, label: str) -> Text:
    return Text(f"{_TYPE_SYMBOLS[role]} {worded(label)}", _TYPE_INKS[role])


def _side(s: GodsState, viewer: int | None, seat: int) -> list[Text]:
    cards, lines, spent = s.setup.cards, [], []
    for piece in s.table:
        if piece.host != seat or piece.status != IN_PLAY:
            continue
        if piece.card == HIDDEN:
            known = s.hands[seat].face_down_for(viewer)
            lines.append(_card(ENTITY, joined([tr("face down"), cards[known].name if known != HIDDEN else ""], ": ")))
            continue
        line = _card(piece.role, s.setup.notation.label(piece))
        if piece.role == SPELL and len(piece.face.on_play) == len(piece.face.abilities):
            spent.append(line)
            continue
        line.append(f" {standing.badge(s, piece)}".rstrip(), "bold")
        if piece.owner != seat:
            line.append(" " + worded(tr("from {player}", player=s.setup.seat_names[piece.owner])), "dim")
        if piece.role == ENTITY or piece.face.actives or piece.face.final:
            line.append(f"  {one_line(cards[piece.card])}", "default dim")
        lines.append(line)
    changes = [(n, cards[p.card].name) for whose, p, n in faith.parts(s) if whose == seat != p.host]
    changes += [(s.modifiers[seat], tr("Spells and abilities"))] * (s.modifiers[seat] != 0)
    notes = [worded(tr("{change} from {source}", change=f"{n:+}", source=source)) for n, source in changes]
    notes += map(standing.term, standing.marks(s)[seat])
    return [line for line in (*lines, Text("  ").join(spent), Text(", ".join(notes))) if line]


def _hand(s: GodsState, seat: int) -> RenderableType:
    hand, cards = s.hands[seat], s.setup.cards
    title = worded(trn("Your hand: {count} card", "Your hand: {count} cards", len(hand.cards)))
    piles = worded(tr("(deck {deck}, discard pile {discards})", deck=len(hand.deck), discards=len(s.discards[seat])))
    grid = Table.grid(Column(max_width=28), Column(no_wrap=True), Column(), padding=(0, 1))
    for number, count in sorted(Counter(hand.cards).items(), key=lambda held: TYPES.index(cards[held[0]].type)):
        card = cards[number]
        name = Text("  ") + _card(card.type, card.name) + f" ×{count}" * (count > 1)
        tags = f" ({', '.join(card.tags)})" * bool(card.tags)
        grid.add_row(name, Text(worded(headline(card, tags=False))), Text.assemble(one_line(card), (tags, "dim")))
    return Group(Text.assemble((title, "bold"), (f"  {piles}", "dim")), grid)
