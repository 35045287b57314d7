"""Cards and decks drawn at random from the grammar itself, so that a new rule is tried as soon as it is written.

Most sentences that the grammar fits mean nothing. So texts are bred from the manual's examples: one phrase at a time
is replaced by any other of its symbol, texts are joined, and what the reader accepts is bred from in turn.
"""

import os
import random
import re
from collections import Counter, defaultdict
from functools import cache
from pathlib import Path
from unittest.mock import patch

from mythtable import BadDeck
from mythtable.gods.cards import dead_text
from mythtable.gods.cards.language import examples, parser  # noqa: F401 (it loads the grammar)
from mythtable.gods.cards.language.grammar import RULES, TERMINALS
from mythtable.gods.cards.language.mentions import terms
from mythtable.gods.cards.language.paraphrases import search
from mythtable.gods.cards.language.scope import Source
from mythtable.gods.cards.language.terminals import chart_of
from mythtable.gods.cards.language.tokens import split
from mythtable.gods.cards.rows import known_in
from mythtable.gods.cards.statements import Effect, ForEach, If, Lasting, May, Modes, Paragraph, Repeat
from mythtable.gods.cards.terms import ACCESSORY, ENTITY, SPELL, Condition, Count, Event, Which, Who
from mythtable.gods.rules.setup import open_deck

SCALE = int(os.environ.get("MYTHTABLE_FUZZ", "1"))
TAGS = ("beast", "hero")
# Every deck has these cards, so that a text can name any of them and is compiled only once.
ROSTER = {
    name: {"name": name, "type": kind, "faith": faith, "copies": 1, "tags": tags, "text": "+1 Faith."}
    for name, kind, faith, *tags in (
        *(("Ajax", ENTITY, 4, "hero"), ("Bes", ENTITY, 3, "beast"), ("Ceres", ENTITY, 3), ("Dagda", ENTITY, 2, "hero")),
        *(("Ewer", ACCESSORY, 1, "hero"), ("Fang", ACCESSORY, -1, "beast"), ("Gong", ACCESSORY, None)),
        *(("Hymn", SPELL, None, "hero"), ("Idyll", SPELL, None, "beast"), ("Jinx", SPELL, None)),
    )
}
KNOWN = known_in([row | {"copies": "1", "tags": ",".join(row["tags"])} for row in ROSTER.values()])
WORDS = {
    "number": ("0", "1", "1", "1", "1", "2", "2", "two", "3", "3", "5", "99"),
    "tag": TAGS,
    "own_name": ("this card",),
    "other_name": tuple(ROSTER),
    "word": ("rage", "omen"),
    "reminded": ("ward",),
    "label": ("Frozen Breath",),
}
LONGEST = 260  # letters of a text
# The file has the kinds that the examples leave out.
ANCESTORS = [*examples.texts(), *Path(__file__).with_name("ancestors.txt").read_text(encoding="utf-8").splitlines()]


def say(symbol, rng, known=None, depth=0):
    """Words that the grammar fits. Their parts are mostly taken from the `known` phrases, by symbol."""
    if symbol in TERMINALS:
        return rng.choice(WORDS.get(symbol, WORDS["word"]))
    if known and known.get(symbol) and depth and rng.random() < 0.8:
        return rng.choice(known[symbol])
    rules = RULES[symbol]
    [rule] = rng.choices(rules, [0.5 ** (depth * rule.pattern.count("<")) for rule in rules])
    return " ".join(_words(rule.part, rng, known, depth + 1))


def _words(part, rng, known, depth):
    if part.words:
        yield rng.choice(sorted(part.words)).removesuffix("~")
    elif part.symbol:
        yield say(part.symbol, rng, known, depth)
    else:
        [way] = rng.choices(part.ways, [1 if way else depth for way in part.ways])
        for step in way:
            yield from _words(step, rng, known, depth)


def phrases_of(text):
    """The symbol, start and end of each phrase in one way to parse it."""
    source = Source(text, split(text), "", KNOWN.cards)
    chart, words = chart_of(source, KNOWN.tags), source.words
    starts = [0, *(place + 1 for place, word in enumerate(words[:-1]) if word.key == ".")]
    waiting = [("line", start, max(ends)) for start in starts if (ends := chart.ends("line", start))]
    found = []
    while waiting:
        symbol, start, end = waiting.pop()
        if end > start:
            found.append((symbol, words[start].start, words[end - 1].end))
            ways = () if symbol in TERMINALS else chart.ends(symbol, start)[end]
            waiting += [part[1:] for part in min(ways, key=lambda way: way[0].doubt)[1]] if ways else []
    return found


def card_with(name, text):
    """As a stored deck has it. It raises `BadDeck` if the text has no meaning."""
    rows = [row | {"text": text} if row["name"] == name else row for row in ROSTER.values()]
    return open_deck({"name": "trial", "cards": rows}).cards[list(ROSTER).index(name)]


def kinds_in(node):
    """Each verb, timing and statement that it says, and each kind of event, count, condition, player and card."""
    for part in terms(node):
        if isinstance(part, Effect):
            yield f"verb {part.verb}"
            if part.verb == "send":
                yield f"send {part.source} {part.destination}"
        elif isinstance(part, Paragraph):
            yield f"timing {part.when}"
        elif isinstance(part, Event | Count | Condition | Who | Which):
            yield f"{type(part).__name__.lower()} {part.kind}"
        elif isinstance(part, If | May | Modes | ForEach | Repeat | Lasting):
            yield f"statement {type(part).__name__}"


class Breeder:
    """It favours the texts that say something rare."""

    def __init__(self, seed):
        self.rng = random.Random(seed)
        self.rows, self.kinds, self.said = [], [], Counter()
        self.phrases, self.known = {}, defaultdict(list)

    def adopt(self, name, text, share_of_dead=0.3):
        """Keep it if it has a meaning. Some text that does nothing is kept too, as a stored deck may have it."""
        text = re.sub(r" (?=[.,:;]|'s)|(?<=[+-]) (?=\d)", "", " ".join(text.split()))
        if len(text) > LONGEST or text in self.phrases:
            return
        try:
            with patch.object(search, "FOR_PARAPHRASES", -1):  # most are refused, and the search would take long
                card = card_with(name, text)
        except BadDeck:
            return
        written = [ability.written for face in card.own_faces() for ability in face.abilities]
        if not written or (dead_text.in_card(card) and self.rng.random() >= share_of_dead):
            return
        self.rows.append(ROSTER[name] | {"text": text})
        self.kinds.append(sorted(set(kinds_in([written, [ability.program for ability in card.abilities()]]))))
        self.said.update(self.kinds[-1])
        self.phrases[text] = [one for one in phrases_of(text) if one[0] != "line"]
        for symbol, start, end in self.phrases[text]:
            if text[start:end] not in self.known[symbol]:
                self.known[symbol].append(text[start:end])

    def weights(self):
        return [max(1 / self.said[kind] for kind in kinds) for kinds in self.kinds]

    def child(self, text, other):
        rng = self.rng
        if rng.random() < 0.15 or not self.phrases[text]:
            return f"{text} {other if rng.random() < 0.5 else other.partition(': ')[2]}"
        symbol, start, end = rng.choice(self.phrases[text])
        phrase = rng.choice(self.known[symbol]) if rng.random() < 0.45 else say(symbol, rng, self.known)
        return f"{text[:start]} {phrase} {text[end:]}"

    def begin_with(self, texts):
        for text in texts:
            for name in self.rng.sample(list(ROSTER), len(ROSTER)):
                self.adopt(name, text, share_of_dead=0)

    def breed(self, count):
        rng, names = self.rng, list(ROSTER)
        self.begin_with(rng.sample(ANCESTORS, min(len(ANCESTORS), count // 2)))
        while len(self.rows) < count or len({row["name"] for row in self.rows}) < len(names):
            parents = rng.choices(self.rows, self.weights(), k=20)
            for parent, other in zip(parents, reversed(parents), strict=True):
                name = rng.choice(names) if rng.random() < 0.5 else parent["name"]
                self.adopt(name, self.child(parent["text"], other["text"]))


@cache
def invented_cards(count=100, seed=0):
    """For each card of the roster: its rows, about so many in all, and how often each should be drawn."""
    breeder = Breeder(seed)
    breeder.breed(count)
    cards = {name: ([], []) for name in ROSTER}
    for row, weight in zip(breeder.rows, breeder.weights(), strict=True):
        cards[row["name"]][0].append(row)
        cards[row["name"]][1].append(weight**0.5)
    return cards


@cache
def mistakes_in(name, text):
    return dead_text.in_card(card_with(name, text))


def random_deck(name, rng, stored=False, cards=None):
    """It is small, so that it runs out. Only one that was `stored` has text that does nothing."""
    rows = []
    for choices, weights in (cards or invented_cards()).values():
        [row] = rng.choices(choices, weights)
        row = row if stored or not mistakes_in(row["name"], row["text"]) else ROSTER[row["name"]]
        rows.append(row | {"copies": rng.randint(1, 3)})
    return {"name": name, "cards": rows}


def table(seed, stored=True, cards=None):
    rng = random.Random(seed)
    return [random_deck(name, rng, stored, cards) for name in "ABCDE"[: rng.choice((3, 3, 3, 3, 4, 5))]]
