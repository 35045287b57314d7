"""Cards and decks drawn at random from the grammar itself, so that a new rule is tried as soon as it is written."""

import contextlib
import os
from collections import defaultdict
from functools import cache

from mythtable.gods.cards import dead_text
from mythtable.gods.cards.card import TYPES
from mythtable.gods.cards.compiler import compile_text
from mythtable.gods.cards.parser import Misworded, parser

SCALE = int(os.environ.get("MYTHTABLE_FUZZ", "1"))
TAGS = ("beast", "relic")


@cache
def grammar():
    """For each symbol, its ways to be said, grouped by meaning so that those with many optional parts do not crowd."""
    ways = defaultdict(lambda: defaultdict(list))
    for rule in parser().rules:
        ways[rule.origin.name][rule.alias].append([symbol.name for symbol in rule.expansion])
    words = {terminal.name: [terminal.pattern.value] for terminal in parser().terminals}
    words |= {"NUMBER": ["0", "1", "1", "2", "two", "3", "99"], "SIGNED": ["+1", "+3", "-2", "+0", "-99"], "TAG": TAGS}
    return {name: list(meanings.values()) for name, meanings in ways.items()}, words


def say(symbol, rng):
    ways, words = grammar()
    if symbol in words:
        return rng.choice(words[symbol])
    choices = rng.choice(ways[symbol])
    (way,) = rng.choices(choices, [0.7 ** len(way) for way in choices])
    return " ".join(say(part, rng) for part in way).replace(" 's", "'s")


def valid_text(card_type, rng, stored=False):
    """Abilities that are grammatical by construction, and that the rules give a meaning."""
    text = ""
    for _ in range(rng.randint(1, 3)):
        heading = say("heading", rng) if rng.random() < 0.5 else ""
        for _ in range(30):
            longer = f"{text} {heading} {say('sentence', rng)}".strip()
            with contextlib.suppress(Misworded):
                abilities = compile_text(longer, card_type, TAGS)
                if not stored and dead_text.in_text(longer, card_type, *abilities):
                    continue
                text = longer if len(longer) <= 600 else text
                break
    return text or "+1 Faith."


def random_deck(name, rng, stored=False):
    cards = []
    for number, card_type in enumerate(TYPES * 3):
        faith = {"Entity": rng.randint(0, 6), "Accessory": rng.randint(-2, 3), "Spell": None}[card_type]
        tags = list(TAGS) if number < 3 else rng.sample(TAGS, rng.randint(0, 1))  # so every fetch can find a card
        card = {"name": f"{name} {number}", "type": card_type, "faith": faith, "copies": rng.randint(2, 3)}
        cards.append(card | {"tags": tags, "text": valid_text(card_type, rng, stored)})
    return {"name": name, "cards": cards}
