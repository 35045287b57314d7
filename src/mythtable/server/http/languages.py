"""Which language a request is answered in, and the catalogue that the page is given for it."""

import json
import re
from functools import cache, lru_cache

from mythtable.core.language import ENGLISH, catalogue, catalogue_files, translations

_WISH = re.compile(r"([a-z][a-z0-9-]*)\s*(?:;\s*q=([01](?:\.\d*)?))?")


@lru_cache(maxsize=256)
def negotiate(accept_language: str) -> str:
    """The most wanted language that there is. Another region's will do, as pt-BR for pt-PT."""
    wishes = [(float(weight or 1), tag) for tag, weight in _WISH.findall(accept_language.lower())]
    offered = {tag.lower(): tag for tag in (ENGLISH, *catalogue_files())}
    for weight, tag in sorted(wishes, key=lambda wish: -wish[0]):
        related = [name for name in offered if name.split("-")[0] == tag.split("-")[0]]
        if weight and related:
            return offered.get(tag) or offered[related[0]]
    return ENGLISH


@cache
def catalogue_for_page(language: str) -> str:
    """The client's messages, as JSON that can stand in a script element. Plurals go by `Intl`'s categories."""
    if language == ENGLISH:
        return ""
    from babel import Locale

    words = translations(language)
    examples = {Locale.parse(catalogue(language).locale).plural_form(count): count for count in range(200, -1, -1)}
    entries: dict[str, object] = {}
    for message in catalogue(language):
        if any(path.startswith("web/") for path, _ in message.locations):
            if isinstance(message.id, str):
                entries[message.id] = words.gettext(message.id)
            else:
                one, many = message.id
                entries[one] = {category: words.ngettext(one, many, count) for category, count in examples.items()}
    return json.dumps(entries, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")
