"""Saying a message in one language, with the notation that lets a translation be grammatical.

    der Träger @m @acc=den Träger @dat=dem Träger    a phrase with a trait and two more forms
    {entity.acc}                                     a fact in that form, or as it is if it has no such form
    {something.*} deiner Wahl                        in whichever form this phrase is wanted; its traits pass on too
    {card?f:destruída|destruído}                     a choice by the fact's traits; the number 1 has the trait "one"
    {^who}                                           with a capital

`web/kit/words.js` does the same for the client, and a test holds the two together.
"""

import gettext
import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Any, Final, NamedTuple

from babel import Locale
from babel.lists import format_list
from babel.messages import Catalog
from babel.numbers import get_decimal_symbol, get_group_symbol

from mythtable.core.messages import AND, CONTEXT, OR, Message

FIELD: Final = re.compile(
    r"\{\{|\}\}|\{(?P<capital>\^?)(?P<name>\w+)(?:\.(?P<form>[\w*-]+))?"
    r"(?:\?(?P<choices>(?:[^{}]|\{[^{}]*\})*)|:(?P<spec>[^{}]*))?\}"
)
CHOICE: Final = re.compile(r"(?:([a-z,-]+):)?(.*)", re.DOTALL)
_LAST_WORD: Final = re.compile(r"(?<![\w-])\w+ \Z")
# The entry whose translation lists the words that fuse where a phrase follows a preposition: "de o=do, em a=na".
CONTRACTIONS: Final = f"grammar{CONTEXT}none"


class Phrase(NamedTuple):
    forms: dict[str, str]  # the plain one is ""
    traits: frozenset[str]


@lru_cache(maxsize=1 << 14)
def phrase_in(translation: str) -> Phrase:
    plain, *notes = re.split(r" @(?=[a-z])", translation)
    forms = {"": plain}
    for names, _, words in (note.partition("=") for note in notes if "=" in note):
        forms |= dict.fromkeys(names.split(","), words)
    return Phrase(forms, frozenset(note for note in notes if "=" not in note))


def key_of(context: str | None, english: str | tuple[str, ...] | list[str]) -> str:
    singular = english if isinstance(english, str) else english[0]
    return f"{context}{CONTEXT}{singular}" if context else singular


class Translation:
    def __init__(self, catalogue: Catalog) -> None:
        self.locale = Locale.parse(catalogue.locale or "en")
        self.plural = gettext.c2py(catalogue.plural_expr)
        self.entries: dict[str, tuple[str, ...]] = {}  # one text, or one for each plural form
        self.keys_by_file: dict[str, list[str]] = {}
        for message in catalogue:
            texts = (message.string or "",) if isinstance(message.string, str | None) else tuple(message.string)
            whole = all(texts) and len(texts) == (catalogue.num_plurals if message.pluralizable else 1)
            if message.id and whole and not message.fuzzy:
                self.entries[key := key_of(message.context, message.id)] = texts
                for path, _ in message.locations:
                    self.keys_by_file.setdefault(path, []).append(key)
        pairs = (pair.strip().partition("=") for pair in self.entries.get(CONTRACTIONS, ("",))[0].split(","))
        self.contractions = {apart: fused for apart, _, fused in pairs if fused}
        self._prepositions = {apart[: apart.find(" ") + 1] for apart in self.contractions}
        self._marks = str.maketrans({".": get_decimal_symbol(self.locale), ",": get_group_symbol(self.locale)})

    def say(self, fact: Any, form: str = "", spec: str = "") -> str:
        if not isinstance(fact, Message):
            return self._number(fact, spec) if isinstance(fact, int | float) else format(fact, spec)
        if fact.entry is None:
            return _capital(self.say(fact.facts["text"], form))
        if fact.entry in (AND, OR):
            return self._listed(fact, [self.say(item, form) for item in fact.facts.values()])
        forms = self._phrase(fact).forms
        return self._filled(forms.get(form, forms[""]), fact, form)

    def traits(self, fact: Any) -> frozenset[str]:
        if not isinstance(fact, Message):
            return frozenset({"one"} if fact == 1 else ())
        if fact.entry == AND:
            return frozenset({"pl"})
        if fact.entry is None or _only_joins(fact):
            return self.traits(next(iter(fact.facts.values()), ""))
        phrase = self._phrase(fact)
        head = re.search(r"(\w+)\.\*", phrase.forms[""])
        return phrase.traits or (self.traits(fact.facts.get(head[1])) if head else frozenset())

    def form_names(self) -> set[str]:
        return {name for texts in self.entries.values() for text in texts for name in phrase_in(text).forms if name}

    def _phrase(self, message: Message) -> Phrase:
        entry = message.entry or ""
        if isinstance(entry, str):
            texts = self.entries.get(entry)
            return phrase_in(texts[0]) if texts else Phrase({"": entry.rpartition(CONTEXT)[2]}, frozenset())
        count = message.facts["count"]
        if texts := self.entries.get(entry[0]):
            return phrase_in(texts[self.plural(abs(int(count)) if count == int(count) else 2) % len(texts)])
        return Phrase({"": entry[count != 1]}, frozenset())

    def _filled(self, template: str, message: Message, wanted: str) -> str:
        text, done = "", 0
        for field in FIELD.finditer(template):
            text, done, name = text + template[done : field.start()], field.end(), field["name"]
            if name not in message.facts:  # a doubled brace, or a slip in a catalogue that was never checked
                text += field[0] if name else field[0][0]
                continue
            fact = message.facts[name]
            form = wanted if field["form"] == "*" or name.startswith("_") else field["form"] or ""
            last = self.contractions and not field["capital"] and _LAST_WORD.search(text[-12:])
            if field["choices"] is not None:
                words = self._filled(_chosen(field["choices"], self.traits(fact)), message, wanted)
            elif last and name[0] != "_" and (fused := self._fused(last[0].lower(), fact, form)):
                text, words = text[: -len(last[0])], fused if last[0].islower() else _capital(fused)
            else:
                words = self.say(fact, form, _specs(message.entry).get(name, ""))
            text += _capital(words) if field["capital"] else words
        return text + template[done:]

    def _fused(self, word: str, fact: Any, form: str) -> str:
        """The word and then the fact, if they fuse. Each item of a list then has the word: "do rei e da rainha"."""
        if not isinstance(fact, Message) or word not in self._prepositions:
            return ""
        if fact.entry in (AND, OR):
            fused = [(self._fused(word, item, form), item) for item in fact.facts.values()]
            items = [one or word + self.say(item, form) for one, item in fused]
            return self._listed(fact, items) if any(one for one, _ in fused) else ""
        first, _, rest = self.say(fact, form).partition(" ")
        return f"{self.contractions[word + first]} {rest}" if rest and word + first in self.contractions else ""

    def _listed(self, message: Message, items: list[str]) -> str:
        return format_list(items, "standard" if message.entry == AND else "or", self.locale)

    def _number(self, number: float, spec: str) -> str:
        digits = format(number, spec).translate(self._marks)
        if not spec.endswith("%"):
            return digits
        pattern = self.locale.percent_formats[None]
        return f"{pattern.prefix[0]}{digits[:-1]}{pattern.suffix[0]}"


def _only_joins(message: Message) -> bool:
    return "_0" in message.facts


@lru_cache(maxsize=1 << 13)
def _specs(entry: str | tuple[str, str]) -> Mapping[str, str]:
    """The English says how many digits a number has, so that no translation can differ."""
    return {field["name"]: field["spec"] for field in FIELD.finditer("".join(entry)) if field["spec"]}


def choices_in(choices: str) -> list[tuple[list[str], str]]:
    """Each with the traits that it is for. One without any is for all the rest."""
    found = (CHOICE.findall(choice)[0] for choice in choices.split("|"))
    return [(names.split(",") if names else [], words) for names, words in found]


def _chosen(choices: str, traits: frozenset[str]) -> str:
    return next((words for names, words in choices_in(choices) if not names or traits.intersection(names)), "")


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]
