"""Positions in the middle of every kind of step, and decks that use the whole card language.

A stored queue names its steps, and counts a card's abilities and instructions. So these must keep their meaning.
"""

import random
from contextlib import suppress
from functools import cache
from itertools import chain, product
from unittest.mock import patch

import mythtable
from mythtable.core.formats import read_position, write_position
from mythtable.core.game import Game
from mythtable.core.io.json_fields import Field
from mythtable.core.luck import Luck
from mythtable.core.options import check_options
from mythtable.delphi.rules import flow as delphi_flow
from mythtable.gods.cards.language.paraphrases import search
from mythtable.gods.rules import flow as gods_flow
from mythtable.gods.rules.setup import open_deck
from mythtable.registry import GAMES, WORKSHOP
from tests.gods.cards.invention import ANCESTORS, ROSTER, mistakes_in, random_deck
from tests.gods.cards.language.wordings import IDIOMS, type_for
from tests.releases.opening import without

FLOWS = {"delphi": delphi_flow, "gods": gods_flow}
# A discard waits to start only behind another player's.
MASS_DISCARDS = ("On Play: each player discards 1 card.", "On Play: each player discards 1 card at random.")
STEP_KINDS = {name: {*flow.AUTOMATIC, *flow.CHANCES, *flow.CHOICES} for name, flow in FLOWS.items()}


def take(position, text):
    """What one move or outcome of chance is, and what it does to a position."""
    rules, _, state = read_position(Field(position, "position"), GAMES)
    (step,) = (step for step in state.moves() or dict(state.chance_outcomes()) if step.text == text)
    game = Game(rules, state, Luck.from_seed(0))
    game._step(step)
    events = [without(event.to_dict(), "text") for event in game._log.events()]
    return {"step": step.to_dict(), "events": events, "state": rules.write_state(state)}


def programs(deck):
    """For each card, in each role, each ability's instructions."""
    return {
        card.name: [
            [[ability.when, *(one.verb for one in ability.program)] for ability in face.abilities]
            for face in (card.face, card.worn)
            if face
        ]
        for card in open_deck(deck).cards
    }


@cache
def example_cards():
    """Each of the manual's and the tests' examples on one card that it suits, as `random_deck` takes them."""
    rng, cards = random.Random(1), {name: [] for name in ROSTER}
    for text in ANCESTORS:
        for name in rng.sample(list(ROSTER), len(ROSTER)):
            with suppress(mythtable.BadDeck), patch.object(search, "FOR_PARAPHRASES", -1):
                if not mistakes_in(name, text):
                    cards[name].append(ROSTER[name] | {"text": text})
                    break
    return {name: (rows, None) for name, rows in cards.items()}


def make_decks():
    rng = random.Random(1)
    idioms = [{"name": f"Idiom {n}", "type": type_for(plain), "text": text} for n, (text, plain) in enumerate(IDIOMS)]
    cards = [card | {"faith": None if card["type"] == "Spell" else 1, "tags": ["weapon"]} for card in idioms]
    decks = [
        *(WORKSHOP.open(name) for name in WORKSHOP.built_in),
        WORKSHOP.open({"name": "idioms", "cards": cards}),
        *(random_deck(f"invented {n}", rng) for n in range(30)),
        *(random_deck(f"examples {n}", rng, cards=example_cards()) for n in range(30)),
    ]
    return [{"deck": deck, "programs": programs(deck)} for deck in decks]


def make_steps():
    """The first position with each kind of step at the head of its queue or behind it, of move, and of event."""
    rng, found, seen = random.Random(1), [], set()
    choices = product(("summary", "rulebook"), ("random", "draft"), (8, 12), (2, 3, 4))
    games = [("delphi", "adept", dict(zip(("rules", "ships", "tasks", "players"), c, strict=True))) for c in choices]
    for seed, (name, level, options) in enumerate(chain(games, _card_games(rng))):
        for state, step, kinds in _walk(GAMES[name], level, options, seed):
            if new := {(name, *kind) for kind in kinds} - seen:
                seen |= new
                position = write_position(GAMES[name], state)
                found.append({"position": position, "then": take(position, step.text)})
        met = {(game, kind) for game, where, kind in seen if where in ("head", "behind")}
        missing = {(game, kind) for game, kinds in STEP_KINDS.items() for kind in kinds} - met
        if not missing and seed >= 200:  # by then the rarer moves and events have come up too
            return found
    raise AssertionError(f"No position came up with {missing}.")


def _card_games(rng):
    cards = [ROSTER["Ajax"] | {"name": f"God {n}", "copies": 5, "text": text} for n, text in enumerate(MASS_DISCARDS)]
    yield "gods", "random", {"decks": [{"name": "discards", "cards": cards}] * 3}
    for number in range(600):
        cards = example_cards() if number % 4 else None
        yield "gods", "random", {"decks": [random_deck(name, rng, cards=cards) for name in "abc"]}


def _walk(rules, level, options, seed):
    luck, bot = Luck.from_seed(seed), mythtable.new_bot(level, seed)
    game = Game(rules, rules.deal(check_options(rules.title, rules.options, options), luck), luck)
    while not game.over:
        state, told = game.state.copy(), len(game._log)
        step = game.state.draw_lot(luck) if game.to_move is None else bot.choose(game.view(game.to_move))
        game._step(step)
        queue = rules.write_state(state)["queue"]
        kinds = [("behind" if n else "head", waiting["step"]) for n, waiting in enumerate(queue)]
        yield state, step, [*kinds, ("move", step.kind), *(("event", e.kind) for e in game._log.events()[told:])]
