"""Games for the adapters' tests, and twins of them that differ only in secrets."""

import csv
import random

import mythtable
from tests.checker.checker import FACTS
from tests.checker.decks import DECKS, GHOSTS, SEERS, deck

# Every way to aim a move, copies that must be told apart, and a Spell that needs an Entity in the hand.
TINKERS = deck(
    "tinkers",
    (
        "Golem",
        "Entity",
        3,
        4,
        "",
        "Active: +1 Faith. Active: silence a chosen rival. As an Accessory: Active: +1 Faith.",
    ),
    ("Apprentice", "Entity", 2, 2, "", "Active: draw 2 cards, then replace your Entity."),
    ("Wrench", "Accessory", 1, 4, "", "Active: return a chosen Accessory to its owner's hand."),
    ("Spark", "Spell", None, 3, "", "+1 Faith. Active: a chosen battler gets +1 Faith."),
    ("Swap", "Spell", None, 2, "", "Move a chosen Accessory to a chosen battler."),
    ("Rebuild", "Spell", None, 2, "", "Discard 1 card at random. Draw 1 card. Replace your Entity."),
)
# The moves and the state that only eventful decks have.
SCHEMERS = deck(
    "schemers",
    ("Augur", "Entity", 3, 2, "", "On Play: draw 3 cards, then put 2 of them on top of your deck."),
    ("Mimic", "Entity", 2, 2, "", "Active: your Entity gains the abilities of a chosen rival."),
    ("Miser", "Entity", 4, 2, "", "Active: put 2 counters on this card. Active: a chosen battler gets +1 Faith."),
    ("Well", "Accessory", 1, 2, "", "Active: draw 1 card. Any player may use this ability."),
    (
        "Spy",
        "Spell",
        None,
        2,
        "",
        "Look at a chosen opponent's hand. Choose a card from it and put it on top of their deck.",
    ),
    ("Purge", "Spell", None, 2, "", "Each opponent puts 1 card from their hand on the bottom of their deck."),
    ("Wish", "Spell", None, 2, "", "Draw up to 3 cards."),
    ("Fork", "Spell", None, 2, "", "Choose one: +2 Faith; or flip a coin. If heads, draw 1 card."),
    ("Vow", "Spell", None, 2, "", "Next round, whenever an opponent prays, draw 1 card."),
    ("Brand", "Spell", None, 1, "", "Put 1 counter on a chosen card."),
)

CASES = {
    "delphi-2": ("delphi", {"tasks": 8}),
    "delphi-4": ("delphi", {"players": 4, "map": "open", "ships": "draft", "rules": "rulebook", "max_rounds": 12}),
    "gods-3": ("gods", {}),
    "gods-5": ("gods", {"decks": ["greek", "random", "greek", "yoruba", "random"], "die": [0, 1, 4], "first": 1}),
    "gods-own": ("gods", {"decks": [*DECKS, TINKERS], "goal": 14}),
    "gods-alike": ("gods", {"decks": [TINKERS, SEERS, TINKERS, GHOSTS], "goal": 14}),
    "gods-eventful": ("gods", {"decks": [SCHEMERS, SCHEMERS, TINKERS], "goal": 6}),
}


def moments(case, seed, wildness=0.3):
    """One game at each decision and at its end, played by novices who sometimes move at random."""
    name, options = CASES[case]
    game, rng = mythtable.new_game(name, seed=seed, **options), random.Random(seed)
    bot = mythtable.new_bot("novice", seed)
    while not game.over:
        yield game
        wild = rng.random() < wildness
        game.play(rng.choice(game.moves()) if wild else bot.choose(game.view(game.to_move)))
    yield game


def twins(case, stride=25):
    """Pairs of views of one seat, from positions that differ only in what it cannot know."""
    rng, found = random.Random(1), 0
    for step, game in enumerate(moments(case, 2)):
        if step % stride == 0:
            seat = rng.choice([*range(game.players), None])
            other = game.position()
            FACTS[game.name].change_secrets(other["state"], other["setup"], seat, rng)
            if other != game.position():
                found += 1
                yield mythtable.from_position(game.position()).view(seat), mythtable.from_position(other).view(seat)
    assert found, "no secret was ever changed"


def sheet(folder, cards):
    """The path of this deck as a CSV file."""
    path = folder / f"{cards['name']}.csv"
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(cards["cards"][0]))
        writer.writeheader()
        writer.writerows(cards["cards"])
    return str(path)
