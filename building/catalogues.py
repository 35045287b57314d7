"""Extracts every message from the source, and checks the translations.

python -m building.catalogues                updates locale/mythtable.pot, and each language's .po beside it
python -m building.catalogues add TAG        starts a language, such as fr or pt_BR
python -m building.catalogues check          lists what is missing or wrong in each language
python -m building.catalogues pseudo FOLDER  writes the pseudo-language there, for MYTHTABLE_LOCALE
"""

import re
import string
import sys
from ast import literal_eval
from collections.abc import Iterator
from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.pofile import read_po, write_po

from mythtable.core.messages import CONTEXT
from mythtable.core.translation import CONTRACTIONS, FIELD, Translation, choices_in, key_of, phrase_in
from mythtable.gods.cards.own_words import terms

SOURCE = Path(__file__).parents[1] / "src" / "mythtable"
TEMPLATE = SOURCE / "locale" / "mythtable.pot"
PSEUDO = "en-XA"
_DATE = datetime(2026, 1, 1, tzinfo=UTC)  # fixed, so that a file changes only when a message does

# Babel's own extractors miss a message that is among the facts of another.
_STRING = r'"{3}[^"]*(?:"(?!"")[^"]*)*"{3}' + r'|"(?:[^"\\\n]|\\.)*"' + r"|'(?:[^'\\\n]|\\.)*'"
_LITERAL = rf"(?:\s*(?:{_STRING}))+(?=\s*[,)])"
CALL = re.compile(
    rf'(?<!def )(?<!function )\b(?P<name>tr|trn|trNodes|trc(?=\(\s*"))\((?!template, facts\))'
    rf'(?:(?<=trc\()\s*"(?P<context>[^"]+)",)?(?P<one>{_LITERAL})?(?:,(?P<many>{_LITERAL}))?'
)
_PLACEHOLDER = re.compile(r"(\{[^{}]*\})")
_ACCENTS = str.maketrans(string.ascii_letters, "åƀçðéƒĝĥîĵķļɱñöþǫŕšţûṽŵẋýžÅƁÇÐÉƑĜĤÎĴĶĻṀÑÖÞǪŔŠŢÛṼŴẊÝŽ")
_CONTRACTIONS = 'The words that fuse where a phrase follows a preposition, as in "de o=do, em a=na", or else "none".'


def empty(locale: str | None = None) -> Catalog:
    dates = {"creation_date": _DATE, "revision_date": locale and _DATE}
    return Catalog(locale, project="Mythtable", header_comment="", fuzzy=False, **dates)  # type: ignore[arg-type]


def extract() -> Catalog:
    found = empty()
    context, _, english = CONTRACTIONS.partition(CONTEXT)
    found.add(english, context=context, auto_comments=[_CONTRACTIONS])
    for path in sorted(path for path in SOURCE.rglob("*") if path.suffix in (".py", ".js")):
        source, place = path.read_text("utf-8"), path.relative_to(SOURCE).as_posix()
        for call in CALL.finditer(source):
            if not call["one"] or (call["name"] == "trn" and not call["many"]):
                raise ValueError(f"{place}: a template must be a literal, in {source[call.start() :][:60]!r}.")
            one = literal_eval(f"({call['one']})")
            entry = (one, literal_eval(f"({call['many']})")) if call["name"] == "trn" else one
            above = source[: call.start()].rsplit("\n", 3)[-3:-1]
            above = above[-1:] if above and CALL.search(above[-1]) else above  # the comment above that is for that
            notes = [line.partition("Translators:")[2].strip() for line in above if "Translators:" in line]
            found.add(entry, locations=[(place, 0)], auto_comments=notes, context=call["context"])
    for deck, context, english in terms():
        found.add(english, locations=[(f"gods/cards/decks/{deck}.csv", 0)], context=context)
    return found


def read(path: Path) -> Catalog:
    return read_po(BytesIO(path.read_bytes()))


def as_bytes(catalogue: Catalog) -> bytes:
    for message in catalogue:
        message.flags &= {"fuzzy"}  # or editors would hold translations to Python's own formats
    write_po(file := BytesIO(), catalogue, width=120, include_lineno=False, ignore_obsolete=True)
    return file.getvalue()


def write_pseudo(folder: Path) -> None:
    """A language with no plain letter in it, so that any word which bypasses the catalogue stands out."""

    def accented(template: str) -> str:
        parts = _PLACEHOLDER.split(template)
        return "".join(part if place % 2 else part.translate(_ACCENTS) for place, part in enumerate(parts))

    pseudo = empty("ko")  # whose numbers are as in English, and whose lists have no plain letters
    pseudo.mime_headers = [("Plural-Forms", "nplurals=2; plural=(n != 1);")]
    for message in extract():
        if message.id:
            words = accented(message.id) if isinstance(message.id, str) else tuple(map(accented, message.id))
            pseudo.add(message.id, words, locations=message.locations, context=message.context)
    folder.mkdir(parents=True, exist_ok=True)
    (folder / f"{PSEUDO.replace('-', '_')}.po").write_bytes(as_bytes(pseudo))


def update() -> None:
    template = extract()
    TEMPLATE.write_bytes(as_bytes(template))
    for path in TEMPLATE.parent.glob("*.po"):
        language = read(path)
        language.update(template, no_fuzzy_matching=True)
        path.write_bytes(as_bytes(language))


def texts_of(words: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return [words or ""] if isinstance(words, str | None) else list(words)


def _fields(template: str) -> Iterator[re.Match[str]]:
    for field in FIELD.finditer(template):
        if field["name"]:
            yield field
            yield from _fields(field["choices"] or "")


def mismatches(english: list[str], text: str, for_one: bool = False) -> Iterator[str]:
    """What is wrong with one translation's placeholders. A plural form `for_one` may spell out its number."""
    given = {field["name"] for template in english for field in _fields(template)}
    counted = {"count"} if len(english) > 1 else set()
    needed = {field["name"] for field in _fields(english[0 if for_one else -1])} - (counted if for_one else set())
    for words in phrase_in(text).forms.values():
        if re.search("[{}]", FIELD.sub("", words)):
            yield "has a brace that is no placeholder"
        for name in sorted({field["name"] for field in _fields(words)} - given - counted):
            yield f"has {{{name}}}, which the English lacks"
        for name in sorted(needed - {field["name"] for field in _fields(words) if field["choices"] is None}):
            yield f"lacks {{{name}}}"


def faults(language: Catalog, template: Catalog) -> Iterator[str]:
    """All that keeps a language from being shipped."""
    words = Translation(language)
    forms = words.form_names() | {"*"}
    traits = {"one", "pl"}.union(*(phrase_in(text).traits for texts in words.entries.values() for text in texts))

    def of_one(wanted: Message, message: Message | None) -> Iterator[str]:
        if message is None or not any(texts := texts_of(message.string)):
            yield "is missing"
            return
        if message.fuzzy:
            yield "is fuzzy"
        if (
            texts_of(message.id) != texts_of(wanted.id)
            or dict(message.locations).keys() != dict(wanted.locations).keys()
        ):
            yield "has changed or moved in the source"  # a module of the client is sent the messages that name it
        if wanted.pluralizable and (len(texts) != language.num_plurals or not all(texts)):
            yield f"needs {language.num_plurals} plural forms"
            return
        for place, text in enumerate(texts):
            yield from mismatches(texts_of(wanted.id), text, wanted.pluralizable and place == words.plural(1))
            for field in _fields(text):
                if field["form"] and field["form"] not in forms:
                    yield f"asks for the form {field['form']}, which no phrase has"
                for trait in (name for names, _ in choices_in(field["choices"] or "") for name in names):
                    if trait not in traits:
                        yield f"asks for the trait {trait}, which no phrase has"

    for wanted in (message for message in template if message.id):
        for fault in of_one(wanted, language.get(wanted.id, wanted.context)):
            yield f"{key_of(wanted.context, wanted.id)!r} {fault}"
    gone = [message for message in language if message.id and not template.get(message.id, message.context)]
    for message in (*gone, *language.obsolete.values()):
        yield f"{key_of(message.context, message.id)!r} is obsolete"


def all_faults() -> list[str]:
    paths = sorted(TEMPLATE.parent.glob("*.po"))
    template = extract() if paths else empty()
    return [f"{path.name}: {fault}" for path in paths for fault in faults(read(path), template)]


if __name__ == "__main__":
    match sys.argv[1:]:
        case []:
            update()
        case ["add", tag]:
            with (TEMPLATE.parent / f"{tag.replace('-', '_')}.po").open("xb") as new:
                new.write(as_bytes(empty(tag.replace("-", "_"))))
            update()
        case ["check"]:
            sys.exit("\n".join(all_faults()) or None)
        case ["pseudo", folder]:
            write_pseudo(Path(folder))
        case _:
            sys.exit(__doc__)
