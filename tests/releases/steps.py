"""Positions in the middle of every kind of step, and decks that use the whole card language.

A stored queue names its steps, and counts a card's abilities and instructions. So these must keep their meaning.
"""

import random
from itertools import product

import mythtable
from mythtable.core.formats import read_position
from mythtable.core.game import Game
from mythtable.core.io.json_fields import Field
from mythtable.core.luck import Luck
from mythtable.core.options import check_options
from mythtable.delphi.rules import flow as delphi_flow
from mythtable.gods.rules import flow as gods_flow
from mythtable.gods.rules.setup import open_deck
from mythtable.registry import GAMES, WORKSHOP
from tests.gods.cards.invention import random_deck
from tests.gods.cards.language.wordings import IDIOMS, type_for
from tests.releases.opening import without

FLOWS = {"delphi": delphi_flow, "gods": gods_flow}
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


def make_decks():
    rng = random.Random(1)
    idioms = [{"name": f"Idiom {n}", "type": type_for(plain), "text": text} for n, (text, plain) in enumerate(IDIOMS)]
    cards = [card | {"faith": None if card["type"] == "Spell" else 1, "tags": ["weapon"]} for card in idioms]
    decks = [
        *(WORKSHOP.open(name) for name in WORKSHOP.built_in),
        WORKSHOP.open({"name": "idioms", "cards": cards}),
        *(random_deck(f"invented {n}", rng) for n in range(30)),
    ]
    return [{"deck": deck, "programs": programs(deck)} for deck in decks]


def make_steps():
    """The first position with each kind of step at the head of its queue or behind it, of move, and of event."""
    rng, found, seen = random.Random(1), [], set()
    choices = product(("summary", "rulebook"), ("random", "draft"), (8, 12), (2, 3, 4))
    games = [("delphi", "adept", dict(zip(("rules", "ships", "tasks", "players"), c, strict=True))) for c in choices]
    games += [("gods", "random", {"decks": [random_deck(name, rng) for name in "abc"]}) for _ in range(100)]
    for seed, (name, level, options) in enumerate(games):
        for position, step, kinds in _walk(GAMES[name], level, options, seed):
            if new := {(name, *kind) for kind in kinds} - seen:
                seen |= new
                found.append({"position": position, "then": take(position, step.text)})
    for name, kinds in STEP_KINDS.items():
        missing = kinds - {kind for game, where, kind in seen if game == name and where in ("head", "behind")}
        assert not missing, f"No position of {name} came up with {missing}."
    return found


def _walk(rules, level, options, seed):
    luck, bot = Luck.from_seed(seed), mythtable.new_bot(level, seed)
    game = Game(rules, rules.deal(check_options(rules.title, rules.options, options), luck), luck)
    while not game.over:
        position, told = game.position(), len(game._log)
        step = game.state.draw_lot(luck) if game.to_move is None else bot.choose(game.view(game.to_move))
        game._step(step)
        kinds = [("behind" if n else "head", waiting["step"]) for n, waiting in enumerate(position["state"]["queue"])]
        yield position, step, [*kinds, ("move", step.kind), *(("event", e.kind) for e in game._log.events()[told:])]
