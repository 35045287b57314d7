"""What a seat knows of a Battle of the Gods, as one array. docs/encodings.md describes the parts."""

from __future__ import annotations

from array import array
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import Final

from mythtable.core.abilities.encoding import Layout, Part, seats_clockwise
from mythtable.gods.cards.card import ACCESSORY, TYPES
from mythtable.gods.encoding.catalogue import Catalogue, Seating, seating
from mythtable.gods.knowledge import GodsKnowledge
from mythtable.gods.rules import faith
from mythtable.gods.rules.hidden_cards.sampling import unaccounted
from mythtable.gods.rules.piece import GONE, HIDDEN, IN_PLAY
from mythtable.gods.rules.queries import SEATS
from mythtable.gods.rules.state import BATTLE, PHASES, GodsState

# "turn" is a player's own turn, and the others are choices in the queue.
_OF_AN_ABILITY: Final = ("may", "choose", "choose-card", "fetch-from-deck", "fetch-from-discards")
_PROMPTS: Final = ("turn", "mulligan", "discard", "replace", *_OF_AN_ABILITY)
_MOST: Final = 99
_MARKS: Final = (
    *("to_move", "turn", "first", "victor", "praying", "prayed_last", "battling", "defeated"),
    *("silenced", "shielded", "no_spells", "no_accessories", "chosen_player"),
)


def labels_for(catalogue: Catalogue, players: int) -> dict[str, Sequence[str]]:
    return {
        "players": seats_clockwise(players),
        "seats": [f"seat {seat}" for seat in range(players)],
        "phases": PHASES,
        "prompts": _PROMPTS,
        "types": TYPES,
        "decks": catalogue.deck_names,
        "cards": catalogue.card_names,
        "accessories": catalogue.accessory_names,
    }


def parts_for(catalogue: Catalogue) -> list[Part]:
    copies = max(card.copies for card in catalogue.cards)
    bounds = [*catalogue.firsts, len(catalogue.cards)]
    size = max(sum(card.copies for card in catalogue.cards[a:b]) for a, b in pairwise(bounds))
    return [
        Part("seat", ("seats",)),
        Part("phase", ("phases",)),
        Part("prompt", ("prompts",)),
        *(Part(name, high=100) for name in ("round", "rounds_left")),
        *(Part(name, high=_MOST) for name in ("goal", "island", "graveyard")),
        Part("to_discard", high=size),
        Part("acted"),
        Part("quiet_turns", high=5),
        Part("margin", high=_MOST, low=-_MOST),
        Part("hand_types", ("types",), size),
        *(Part(name, ("players",)) for name in _MARKS),
        *(Part(name, ("players",), _MOST) for name in ("reserve", "faith")),
        Part("modifier", ("players",), _MOST, -_MOST),
        *(Part(name, ("players",), size) for name in ("hand_size", "deck_size", "non_entities")),
        Part("decks", ("players", "decks")),
        *(Part(name, ("cards",), copies) for name in ("hand", "known", "unseen", "discards", "returned")),
        *(Part(name, ("cards",), copies) for name in ("in_play", "gone")),
        Part("used", ("cards",), _MOST),
        *(Part(name, ("cards",)) for name in ("face_down", "asking")),
        Part("worn", ("players", "accessories")),
        Part("chosen_accessory", ("accessories",)),
    ]


def observe(layout: Layout, catalogue: Catalogue, knowledge: GodsKnowledge) -> array[float]:
    s, seat, start, out = knowledge.table, knowledge.seat, layout.starts, layout.blank()
    seated = seating(catalogue, s.setup.decks, seat or 0)  # a spectator's rows start at seat 0
    _course(out, start, s, seated.rows)
    _prompt(out, start, s, seated)
    _table(out, start, s, seated)
    for other in range(s.setup.players):
        _player(out, start, knowledge, seated, other)
    if seat is not None:
        out[start["seat"] + seat] = 1
        for card in s.hands[seat].cards:
            out[start["hand_types"] + TYPES.index(s.setup.cards[card].type)] += 1
        if s.phase >= BATTLE and s.battling >> seat & 1:
            out[start["margin"]] = faith.margin(s, seat)
    return out


def _count(out: array[float], start: int, seated: Seating, cards: Iterable[int], by: int = 1) -> None:
    for card in cards:
        out[start + seated.cards[card]] += by


def _course(out: array[float], start: dict[str, int], s: GodsState, rows: list[int]) -> None:
    out[start["phase"] + s.phase] = 1
    out[start["rounds_left"]] = s.setup.max_rounds - s.round
    out[start["goal"]] = s.setup.goal
    for name in ("round", "island", "graveyard", "acted", "quiet_turns"):
        out[start[name]] = getattr(s, name)
    for name in ("to_move", "turn", "first", "victor"):
        if (seat := getattr(s, name)) >= 0:
            out[start[name] + rows[seat]] = 1
    marks = {name: getattr(s, name) for name in ("praying", "prayed_last", "battling", "defeated")}
    for name, seats in (marks | faith.marks(s)).items():
        for seat in SEATS[0][seats]:
            out[start[name] + rows[seat]] = 1
    for seat, strength in enumerate(faith.faiths(s) if s.phase >= BATTLE else []):
        out[start["faith"] + rows[seat]] = strength


def _prompt(out: array[float], start: dict[str, int], s: GodsState, seated: Seating) -> None:
    if s.to_move < 0:
        return
    prompt = s.queue[-1][0] if s.queue else "turn"
    out[start["prompt"] + _PROMPTS.index(prompt)] = 1
    if prompt == "discard":
        out[start["to_discard"]] = s.queue[-1][2][0]
    frames = [numbers for kind, _, numbers in s.queue if kind == "ability" or kind in _OF_AN_ABILITY]
    if frames:
        place, _, _, that, it = frames[-1]
        out[start["asking"] + seated.cards[s.table[place].card]] = 1
        if that >= 0:
            out[start["chosen_player"] + seated.rows[that]] = 1
        if it >= 0:
            out[start["chosen_accessory"] + seated.accessory(s.table[it])] = 1


def _table(out: array[float], start: dict[str, int], s: GodsState, seated: Seating) -> None:
    for piece in s.table:
        if piece.status == GONE:
            out[start["gone"] + seated.cards[piece.card]] += 1
        elif piece.status == IN_PLAY and piece.card != HIDDEN:
            out[start["in_play"] + seated.cards[piece.card]] += 1
            if piece.role == ACCESSORY:
                row = len(seated.catalogue.accessories) * seated.rows[piece.host]
                out[start["worn"] + row + seated.accessory(piece)] = 1
    _count(out, start["used"], seated, [s.table[place].card for place, _ in s.used])
    _count(out, start["returned"], seated, s.returned)


def _player(out: array[float], start: dict[str, int], knowledge: GodsKnowledge, seated: Seating, seat: int) -> None:
    s, row = knowledge.table, seated.rows[seat]
    hand, face_down = s.hands[seat], knowledge.face_down(seat)
    out[start["decks"] + len(seated.catalogue.deck_names) * row + seated.entries[seat]] = 1
    out[start["reserve"] + row] = s.reserves[seat]
    out[start["modifier"] + row] = s.modifiers[seat]
    out[start["hand_size"] + row] = len(hand.cards)
    out[start["deck_size"] + row] = len(hand.deck)
    out[start["non_entities"] + row] = s.non_entities[seat]
    _count(out, start["discards"], seated, s.discards[seat])
    if face_down != HIDDEN:
        out[start["face_down"] + seated.cards[face_down]] = 1
    if seat == knowledge.seat:
        _count(out, start["hand"], seated, hand.cards)
        _count(out, start["unseen"], seated, hand.deck)
    else:
        held = hand.glimpse(knowledge.seat).held
        _count(out, start["known"], seated, held)
        _count(out, start["unseen"], seated, unaccounted(s, seat))
        _count(out, start["unseen"], seated, held, -1)
