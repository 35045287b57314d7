"""Which language a request is answered in, and what the client is given of it."""

import json
import posixpath
import re
from functools import lru_cache

from starlette.datastructures import Headers
from starlette.requests import cookie_parser

from mythtable.core.io.json_fields import Data
from mythtable.core.language import ENGLISH, catalogue_files, first_offered, translation

COOKIE = "mythtable-language"  # the page's switch sets it, since a page cannot set a socket's headers or its own
_COMMENT = re.compile(rb"^ *(?://[^\n]*|/\*\*(?:(?!\*/).)*\*/)$", re.MULTILINE | re.DOTALL)  # on lines of its own
_WISH = re.compile(r"([a-z][a-z0-9-]*)\s*(?:;\s*q=([01](?:\.\d*)?))?")


def language_of(headers: Headers) -> str:
    cookies = headers.get("cookie", "")
    chosen = COOKIE in cookies and first_offered([cookie_parser(cookies).get(COOKIE, "")])
    return chosen or negotiate(headers.get("accept-language", "")[:200])


@lru_cache(maxsize=256)
def negotiate(accept_language: str) -> str:
    """The most wanted language that there is."""
    wishes = [(float(weight or 1), tag) for tag, weight in _WISH.findall(accept_language.lower())]
    return first_offered(tag for weight, tag in sorted(wishes, key=lambda wish: -wish[0]) if weight) or ENGLISH


def for_page(language: str) -> str:
    """The languages on offer and the grammar of this one, as JSON that can stand in a script element."""
    about: Data = {"offered": {tag: _own_name(tag) for tag in (ENGLISH, *catalogue_files())}}
    if language != ENGLISH:
        words = translation(language)
        about["locale"] = str(words.locale).replace("_", "-")
        about["plurals"] = "".join(str(words.plural(count)) for count in range(200))  # each later hundred is alike
        about["contractions"] = words.contractions
    return _compact(about).replace("<", "\\u003c")


@lru_cache
def _own_name(tag: str) -> str:
    from babel import Locale, UnknownLocaleError

    try:
        name = Locale.parse(tag, sep="-").get_display_name() or tag
    except (UnknownLocaleError, ValueError):
        return tag
    return name[:1].upper() + name[1:]


def with_its_messages(path: str, module: bytes, language: str) -> bytes:
    """A module of the client brings its own translations, so that a page loads only those that it can show."""
    words = translation(language)
    entries = {key: words.entries[key] for key in words.keys_by_file.get(f"web/{path}", ())}
    if path.endswith(".js"):  # this pays for the translations, on a first page that must stay light
        module = _COMMENT.sub(lambda comment: b"\n" * comment[0].count(b"\n"), module)
    if not entries:
        return module
    kit = posixpath.relpath("/kit/words.js", posixpath.dirname(f"/{path}"))
    return f'import{{translate as $t}}from"./{kit}";$t({_compact(entries)});'.encode() + module  # lines stay put


def _compact(data: object) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))
