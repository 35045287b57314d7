"""A Battle of the Gods in a terminal: the Island, each player's side of the table, and the hand."""

from collections import Counter
from typing import Final

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.table import Column, Table
from rich.text import Text

from mythtable.core.language import worded
from mythtable.core.messages import joined, tr, trn
from mythtable.gods.cards.card import Face
from mythtable.gods.cards.own_words import name_of, tags_of
from mythtable.gods.cards.statements import CONSTANT, ON_PLAY, TO_PLAY
from mythtable.gods.cards.terms import ACCESSORY, ENTITY, SPELL, TYPES
from mythtable.gods.display import standing
from mythtable.gods.rules import faith
from mythtable.gods.rules.piece import HIDDEN, IN_PLAY
from mythtable.gods.rules.state import GodsState
from mythtable.gods.text import asking, tokens
from mythtable.gods.text.card_text import as_printed
from mythtable.gods.text.glossary import headline
from mythtable.gods.text.nouns import label

_SEAT_INKS: Final = ("color(172)", "color(33)", "color(34)", "color(205)", "color(99)")
_TYPE_INKS: Final = {ENTITY: "color(172)", ACCESSORY: "color(37)", SPELL: "color(135)"}
_TYPE_SYMBOLS: Final = {ENTITY: "▲", ACCESSORY: "■", SPELL: "★"}
_OVER: Final = (ON_PLAY, TO_PLAY)  # once the card lies on the table
_LONGEST_ROW: Final = 12  # of Followers drawn one by one


def picture(s: GodsState, seat: int | None, brief: bool) -> RenderableType:
    parts: list[RenderableType] = [_headline(s), _sides(s, seat)]
    # When a discard is asked for, the moves are the hand.
    if seat is not None and not (brief and s.queue and s.queue[-1][0] == "discard"):
        parts.append(_hand(s, seat))
    if seat == s.to_move and (display := asking.on_display(s)) and not s.queue[-1][0].startswith("fetch"):
        parts.append(Group(Text(worded(display.title), "bold"), _listed(s, display.cards)))
    for who, pile in zip(s.setup.seat_names, s.discards, strict=True) if not brief else ():
        if cards := joined((name_of(s.setup.cards[card]) for card in pile), ", "):
            parts.append(Text(worded(tr("{who} has discarded {cards}.", who=who, cards=cards)), "dim"))
    return Group(*parts)


def status(s: GodsState) -> Text:
    scores = [Text.assemble((worded(tr("Island")), "dim"), f" {s.island}")]
    for seat, name in enumerate(s.setup.seat_names):
        shown = f" ({_faith(s, seat)})" * standing.has_faith(s, seat)
        scores.append(Text.assemble((worded(name), _SEAT_INKS[seat]), f" {s.reserves[seat]}/{s.setup.goal}{shown}"))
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
    faiths, lasting = faith.faiths(s), tokens.shown(s)
    names = [
        worded(tr("{name} (you)", name=name) if seat == viewer else name)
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
        details += [_token(s, token) for token in lasting if s.table[token.place].host == seat]
        details += [Text(end, "dim") for end in standing.deck_ends(s, seat)]
        if seat != viewer and (known := standing.known_to_hold(s, seat, viewer)):
            details.append(Text(known, "dim"))
        parts += [line, *(Padding(detail, (0, 0, 0, 4), expand=False) for detail in details)]
    return Group(Text(), *parts, Text())


def _card(role: str, name: str) -> Text:
    return Text(f"{_TYPE_SYMBOLS[role]} {worded(name)}", _TYPE_INKS[role])


def _token(s: GodsState, token: tokens.Shown) -> Text:
    piece = s.table[token.place]
    card = s.setup.cards[piece.card]
    name = worded(label(card, piece) if token.term == "copy" else name_of(card))
    badge = f" {standing.badge(s, piece)}".rstrip() if piece.role != ENTITY else ""
    return Text.assemble(
        (f"◇ {name}", _TYPE_INKS[SPELL]), (badge, "bold"), (f"  {worded(token.text)}", "dim"), f"  {worded(token.note)}"
    )


def _side(s: GodsState, viewer: int | None, seat: int) -> list[Text]:
    cards, lines, spent = s.setup.cards, [], []
    for piece in s.table:
        if piece.host != seat or piece.status != IN_PLAY:
            continue
        if piece.card == HIDDEN:
            known = s.hands[seat].face_down_for(viewer)
            lines.append(
                _card(ENTITY, joined([tr("face down"), name_of(cards[known]) if known != HIDDEN else ""], ": "))
            )
            continue
        line = _card(piece.role, label(cards[piece.card], piece))
        if piece.role == SPELL and not (piece.counters or piece.face.constants or _does_more(piece.face)):
            spent.append(line)
            continue
        line.append(f" {standing.badge(s, piece)}".rstrip(), "bold")
        if piece.owner != seat:
            line.append(" " + worded(tr("from {player}", player=s.setup.seat_names[piece.owner])), "dim")
        if piece.counters:
            line.append(f" [{standing.counters(piece)}]", "bold")
        if piece.role != ENTITY and faith.is_silent(s, piece):
            line.append(f" {standing.term('silenced')}", "default")
        if piece.role == ENTITY or _does_more(piece.face):
            line.append(f"  {worded(as_printed(cards[piece.card]))}", "default dim")
        lines.append(line)
    changes = [(n, name_of(cards[p.card])) for whose, p, n in faith.parts(s) if whose == seat != p.host]
    changes += [(s.modifiers[seat], tr("Spells and abilities"))] * (s.modifiers[seat] != 0)
    notes = [worded(tr("{change} from {source}", change=f"{n:+}", source=source)) for n, source in changes]
    notes += map(standing.term, standing.marks(s)[seat])
    return [line for line in (*lines, Text("  ").join(spent), Text(", ".join(notes))) if line]


def _does_more(face: Face) -> bool:
    """Than to change Faith, which its badge tells, while it lies on the table."""
    waits = any(one.when not in (*_OVER, CONSTANT) or one.events for one in face.abilities)
    return waits or any(effect.verb != "change" for effect in face.constants)


def _hand(s: GodsState, seat: int) -> RenderableType:
    hand = s.hands[seat]
    title = worded(trn("Your hand: {count} card", "Your hand: {count} cards", len(hand.cards)))
    piles = worded(tr("(deck {deck}, discard pile {discards})", deck=len(hand.deck), discards=len(s.discards[seat])))
    return Group(Text.assemble((title, "bold"), (f"  {piles}", "dim")), _listed(s, hand.cards))


def _listed(s: GodsState, held: list[int]) -> Table:
    cards = s.setup.cards
    grid = Table.grid(Column(no_wrap=True), Column(max_width=24), Column(no_wrap=True), Column(), padding=(0, 1))
    for number, count in sorted(Counter(held).items(), key=lambda pair: TYPES.index(cards[pair[0]].type)):
        card = cards[number]
        ink = _TYPE_INKS[card.type]
        sign = Text(f"  {_TYPE_SYMBOLS[card.type]}", ink)  # in its own column, so that a long name wraps under itself
        name = Text(worded(name_of(card)) + f" ×{count}" * (count > 1), ink)
        if worded(name_of(card)) != card.name:  # moves are typed with the English name
            name.append(f" [{card.name}]", "dim")
        tags = f" ({', '.join(worded(tags_of(card)))})" * bool(card.tags)
        text = Text.assemble(worded(as_printed(card)), (tags, "dim"))
        grid.add_row(sign, name, Text(worded(headline(card, tags=False))), text)
    return grid
