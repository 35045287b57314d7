"""The terminal's language."""

import locale
import os
import sys

from mythtable.core.errors import BadOption
from mythtable.core.language import ENGLISH, catalogue_files, first_offered
from mythtable.core.messages import alternatives, tr
from mythtable.core.words import quote

FLAG = "--language"


def chosen_language(wanted: str | None) -> str:
    """That of the flag, or else of the locale."""
    if wanted is None:
        return first_offered(_wishes()) or ENGLISH
    if language := first_offered([wanted]):
        return language
    names = {"word": quote(wanted), "languages": alternatives([ENGLISH, *catalogue_files()])}
    raise BadOption(tr("There is no language {word}. Choose {languages}.", **names))


def _wishes() -> list[str]:
    """As gettext reads them: LANGUAGE is a list of wishes, which the C locale ignores."""
    name = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    if sys.platform == "win32" and not name:
        import ctypes

        name = locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    return [] if name in ("C", "POSIX") else [*os.environ.get("LANGUAGE", "").split(":"), name]


def with_the_flag_first(words: list[str]) -> list[str]:
    """The flag belongs to the whole program, but people also type it after a command."""
    for place, word in enumerate(words[: words.index("--")] if "--" in words else words):
        end = place + (2 if word == FLAG else 1)
        if word.partition("=")[0] == FLAG and end <= len(words):
            return [*words[place:end], *words[:place], *words[end:]]
    return words
