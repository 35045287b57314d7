"""What to tell a designer whose word does not fit: what would, and advice if it comes from another game."""

from collections import Counter
from collections.abc import Collection
from functools import cache
from itertools import pairwise
from typing import Final

from mythtable.core.errors import Mistake
from mythtable.core.messages import alternatives, joined, tr
from mythtable.core.words import nearest, quote
from mythtable.gods.cards.language.examples import texts
from mythtable.gods.cards.language.grammar import vocabulary
from mythtable.gods.cards.language.scope import Source
from mythtable.gods.cards.language.tokens import DASH, LARGEST_NUMBER, Word, forms, number_of, split

CAPITALISED: Final = ("accessory", "active", "constant", "entity", "faith", "follower", "graveyard", "island", "spell")
_MOST_TAGS_SUGGESTED: Final = 300
_MOST_LISTED: Final = 16
_BEFORE_A_CLAUSE: Final = (".", ",", ":", ";", DASH, "and", "then", "may")
_OF_THE_GAME: Final = frozenset(
    [
        "faith",
        "card",
        "follower",
        "entity",
        "accessory",
        "spell",
        "rival",
        "opponent",
        "player",
        "wearer",
        "hand",
        "deck",
        "island",
        "graveyard",
        "round",
        "turn",
        "battle",
        "draw",
        "discard",
        "destroy",
        "silence",
        "shield",
        "win",
        "lose",
        "victory",
        "defeat",
        "counter",
        "play",
        "reveal",
        "active",
        "constant",
        "summon",
        "convert",
        ":",
    ]
)
_DESCRIPTIONS: Final = {"<number>": tr("a number"), "+": tr("a change such as +2"), "<tag>": tr("a tag")}

# Each of our words, and those that it might replace.
_OURS: Final = {
    "Faith": "power strength attack health life point mana energy",
    "Follower": "worshipper believer villager",
    "destroy": "annihilate smite burn",
}
# The words, and what to say.
_ADVICE: Final = {
    "deal damage": tr("There is no damage. Lower Faith: 'A chosen rival gets -3 Faith.'"),
    "heal restore": tr("There is no healing. Raise Faith: 'You get +2 Faith.'"),
    "attack block": tr("Nobody attacks or blocks. Entities only compare their Faith."),
    "aside exile": tr("There is no pile outside the game. Say 'destroy' or 'discard'."),
    "token create": tr("Only the deck's own cards come into play. A card can hold counters."),
    "guess name": tr("A player can name a number or a type of card. For a gamble, flip a coin."),
    "(": tr("Only a cost or a limit goes in brackets. Put reminders in the flavor column."),
}
_MEANT: Final = {word: ours for ours, words in _OURS.items() for word in words.split()}
_BY_WORD: Final = {word: advice for words, advice in _ADVICE.items() for word in words.split()}


def explain(source: Source, place: int, expected: Collection[str], tags: Collection[str]) -> Mistake:
    """What is wrong with the word at which the grammar stopped."""
    text, words = source.text, source.words
    key, start, end, _ = words[place] if place < len(words) else Word("", len(text), len(text))
    if key in ("+", "-") and place + 1 < len(words) and words[place + 1].key.isdecimal():
        end = words[place + 1].end
    typed = text[start:end]
    if (number_of(key) or 0) > LARGEST_NUMBER:
        message = tr("'{word}' is too large: numbers go up to {most}.", word=typed[:20], most=LARGEST_NUMBER)
        return Mistake(message, word=typed, span=(start, end))
    plain = {word.rstrip("~") for word in expected if not word.startswith("<")} - {DASH, "+", "-"}
    keys = sorted(word.title() if word in CAPITALISED else word for word in plain)
    own = sorted(tag.title() for tag in tags) if "<tag>" in expected and len(tags) <= _MOST_TAGS_SUGGESTED else []
    suggestion, hint = _advice(key, [*keys, *own]) if key else ("", "")
    if "<tag>" in expected and (whole := tag_with(key, tags)):
        suggestion, hint = "", tr("'{tag}' is one tag. Put commas between a card's tags.", tag=whole.title())
    if not hint and "<tag>" in expected and typed.isalpha() and key not in vocabulary():
        hint = tr("A tag that no card of this deck has goes in quotation marks.")
    if not (context := " ".join(text[:start].split()[-4:])):
        fault = tr("'{word}' does not fit at the start.", word=typed[:40])
    elif typed:
        fault = tr("'{word}' does not fit after '{context}'.", word=typed[:40], context=context)
    else:
        fault = tr("The text stops too soon, after '{context}'.", context=context)
    listed = _plainest(keys, words[place - 1].key if place else "")
    choices = [*(f"'{word}'" for word in listed), *(words for name, words in _DESCRIPTIONS.items() if name in expected)]
    if {"silence", "draw", "summon"} <= plain and (
        not place or words[place - 1].key in _BEFORE_A_CLAUSE
    ):  # in any of hundreds of ways
        choices = [tr("an effect, such as 'draw', 'destroy', 'a chosen rival gets' or '+2 Faith'")]
    brief = joined([fault, hint])
    message = joined([brief, tr("What fits there: {words}.", words=alternatives(choices))]) if choices else brief
    return Mistake(message, word=typed, span=(start, end), suggestion=suggestion, fitting=(*keys, *own), brief=brief)


def tag_with(key: str, tags: Collection[str]) -> str:
    """A tag of several words, of which this is one that the text cannot use alone."""
    words = forms(key)
    is_known = not words.isdisjoint(tags) or not words.isdisjoint(vocabulary())
    return "" if is_known else min((tag for tag in tags if not words.isdisjoint(tag.split())), default="")


def story(source: Source, start: int, end: int) -> Mistake | None:
    """The mistake of a sentence that has no word of the game in it."""
    words = source.words[start:end]
    if len(words) < 2 and source.text[words[-1].end :][:1] != "!":
        return None
    if sum(not forms(word.key) & vocabulary() for word in words if word.key.isalpha()) * 4 < len(words):
        return None
    if any(forms(word.key) & _OF_THE_GAME or number_of(word.key) is not None for word in words):
        return None
    span = words[0].start, source.words[min(end, len(source.words) - 1)].end
    typed = source.text[slice(*span)]
    message = tr(
        "{words} is no rule that the game can run. Put it in the column flavor or printed.", words=quote(typed)
    )
    return Mistake(message, word=typed, span=span, brief=message)


def _advice(key: str, fitting: Collection[str]) -> tuple[str, str]:
    """What might replace the word, and what to say about it."""
    word = key if key in _MEANT or key in _BY_WORD else key.removesuffix("s")
    meant, advice = _MEANT.get(word, ""), _BY_WORD.get(word, "")
    if advice and meant not in fitting:
        return "", advice
    if meant not in fitting:  # a word that the grammar knows is no slip of the pen
        meant = "" if forms(key) & vocabulary() else "".join(nearest(key, fitting, 1, 0.75))
    return meant, tr("Did you mean '{word}'?", word=meant) if meant else ""


def _plainest(words: list[str], before: str) -> list[str]:
    """Of many words, those that the examples use, and first those that they use after the same word."""
    if len(words) <= _MOST_LISTED:
        return sorted(words, key=str.lower)
    pairs, uses = _in_examples()
    used = [word for word in words if word.lower() in uses]
    used.sort(key=lambda word: (word != ".", (_kind(before), word.lower()) not in pairs, -uses[word.lower()]))
    return sorted(used[:_MOST_LISTED], key=str.lower)


def _kind(key: str) -> str:
    return key.removesuffix("s") if number_of(key) is None else "1"


@cache
def _in_examples() -> tuple[set[tuple[str, str]], dict[str, int]]:
    pairs = [
        (_kind(before.key), form)
        for text in texts()
        for before, word in pairwise([Word("", 0, 0), *split(text)])
        for form in forms(word.key)
    ]
    return set(pairs), Counter(form for _, form in pairs)
