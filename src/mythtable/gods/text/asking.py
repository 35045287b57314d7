"""The card that asks a question: which it is, what its answers do, and the cards that it has laid before the player."""

from dataclasses import replace
from typing import Final, NamedTuple

from mythtable.core.messages import capitalised, in_english, joined, tr
from mythtable.gods.cards.own_words import name_of
from mythtable.gods.cards.statements import ACTIVE, Effect
from mythtable.gods.cards.terms import THAT, THEM, YOU
from mythtable.gods.cards.verbs import STEERING
from mythtable.gods.rules import flow
from mythtable.gods.rules.abilities import attempts, costs, sending
from mythtable.gods.rules.hand import distinct
from mythtable.gods.rules.hidden_cards import those
from mythtable.gods.rules.piece import HIDDEN, Piece
from mythtable.gods.rules.reading import frames
from mythtable.gods.rules.running.references import left
from mythtable.gods.rules.running.run import Run, run_of
from mythtable.gods.rules.state import GodsState
from mythtable.gods.text import nouns
from mythtable.gods.text.card_text import sentence
from mythtable.gods.text.reading.effects import effect_read
from mythtable.gods.text.reading.phrases import Phrases

_OF_AN_EFFECT: Final = ("discard", "replace", "play", "pick")  # their ability waits further down the queue


class Asking(NamedTuple):
    piece: Piece
    run: Run  # its `at` is the instruction that asks
    is_price: bool = False

    @property
    def program(self) -> tuple[Effect, ...]:
        return self.piece.face.abilities[self.run.ability].program

    @property
    def effect(self) -> Effect:
        return self.program[self.run.at]

    @property
    def has_a_penalty(self) -> bool:
        return costs.has_a_penalty(self.program, self.run.at)


class Display(NamedTuple):
    """Cards of one player that lie before the one who is asked. They need not all be among the moves."""

    title: str
    seat: int
    cards: list[int]


def asking(s: GodsState) -> Asking | None:
    """None in a turn, and where the game itself asks. With only plain cards, a discard keeps no trace of its cause."""
    if not s.queue or s.queue[-1][0] == "mulligan":
        return None
    if s.queue[-1][0] not in _OF_AN_EFFECT:
        run = run_of(s.queue[-1][2])
    elif s.setup.eventful and frames.nearest(s) >= 0:
        run = run_of(s.queue[frames.nearest(s)][2])
        if run.mark < 0:
            return _active_being_paid_for(s)
        run.at -= 1
    else:
        return None
    piece = s.table[run.place]
    return Asking(piece, run, 0 <= piece.face.abilities[run.ability].price_at <= run.at)


def _active_being_paid_for(s: GodsState) -> Asking | None:
    for run in (run_of(frame) for kind, _, frame in s.queue if kind == "ability"):
        if s.table[run.place].face.abilities[run.ability].when == ACTIVE:
            return Asking(s.table[run.place], run_of((run.place, run.ability, 0, run.that, run.it)), is_price=True)
    return None


def card_named(s: GodsState, piece: Piece) -> str:
    """With its player, unless it is the reader's."""
    name, owner = name_of(s.setup.cards[piece.card]), s.setup.owners[piece.card]
    return name if owner == s.to_move else nouns.owned(s.setup.seat_names[owner], name)


def price(s: GodsState, asked: Asking) -> str:
    """What accepting an offer takes from the player, if anything. It is spelt out only if no branch comes before it."""
    steps = asked.program[asked.run.at + 1 : asked.effect.skip_to]
    paid = [at for at, step in enumerate(steps) if attempts.is_cost(s, step, asked.piece, asked.run)]
    if not paid:
        return ""
    certain = not any(step.verb in STEERING for step in steps[: paid[-1]])
    return (certain and _said_to_the_player(asked, [steps[at] for at in paid])) or tr("Give what the card asks.")


def option(s: GodsState, asked: Asking, number: int) -> str:
    """In the card's words, or in plain ones if the options have no words of their own."""
    program = asked.program
    start = costs.option_starts(program, asked.run.at)[number - 1]
    if program[start].sentence != asked.effect.sentence:
        words = program[start].sentence
        return in_english(capitalised(words), sentence(s.setup.cards[asked.piece.card], words))
    steps = [step for step in program[start + 1 : program[start].skip_to] if step.verb != "jump"]
    return _said_to_the_player(asked, steps) or tr("Option {number}", number=number)


def _said_to_the_player(asked: Asking, steps: list[Effect]) -> str:
    own = asked.effect.who == YOU
    said = []
    for step in steps:
        aside = step.per or step.to or (step.which and step.which.kind != "this")
        if step.verb in STEERING or not (own or (step.who in (THAT, THEM) and not aside)):
            return ""
        if (step.verb, step.source, step.destination, step.to) == ("send", "hand", "discards", None):
            step = replace(step, verb="discard-at-random" if step.at_random else "discard")
        said.append(effect_read(Phrases(asked.piece.role), step if own else replace(step, who=YOU)))
    return joined(said)


def on_display(s: GodsState) -> Display | None:
    """What the player picks from, unless that is their own hand, or what they have been shown and are asked about."""
    asked = asking(s)
    if asked is None:
        return None
    step, seat = s.queue[-1][0], s.to_move
    if step in ("fetch-from-deck", "fetch-from-discards"):
        return _of_a_pile(s, "deck" if step == "fetch-from-deck" else "discards", seat)
    if step == "pick":
        holder, source = s.queue[-1][2][0], asked.effect.source
        if source in ("deck", "discards"):
            return _of_a_pile(s, source, holder)
        if source == "hand" and holder == seat:
            return None
        title = nouns.pile("hand", s.setup.seat_names[holder]) if source == "hand" else tr("Cards to pick from")
        return Display(capitalised(title), holder, [spot.card for spot in sending.on_offer(s)])
    for holder in range(s.setup.players) if step in ("may", "choose-option", "choose-number") else ():
        spots = those.locate(s, holder, left(asked.run.cards))
        unusual = [one for one in spots if one.pile == "slot" or (one.pile != "discards" and holder != seat)]
        if cards := [spot.card for spot in unusual if spot.card != HIDDEN]:
            return Display(tr("The cards in question"), holder, cards)
    return None


def _of_a_pile(s: GodsState, pile: str, holder: int) -> Display | None:
    """A pile is large, so only one of each card that fits."""
    cards = distinct([move.card for move in flow.legal_moves(s) if move.kind != "pass"])
    if holder == s.to_move:
        title = tr("From your deck") if pile == "deck" else tr("From your discard pile")
    else:
        title = capitalised(nouns.pile(pile, s.setup.seat_names[holder]))
    return Display(title, holder, cards) if cards else None
