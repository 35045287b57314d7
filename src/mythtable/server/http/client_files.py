"""The browser client's files, named together by one digest.

The page asks for them under `/web/DIGEST/`. A browser can keep them for good, since any change gives a new digest.
"""

from dataclasses import dataclass
from functools import lru_cache
from hashlib import blake2b
from html import escape
from pathlib import Path
from string import Template

from mythtable.core.language import worded
from mythtable.core.messages import tr
from mythtable.server.http.languages import catalogue_for_page

WEB = Path(__file__).parents[2] / "web"

# Our own list: Python's asks the system, and some Windows registries call a script plain text.
TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
}
_WORDS = {
    "loading": tr("Laying the table…"),
    "too_old": tr("This browser is too old"),
    "needs": tr(
        "Mythtable needs Safari 17.5, Chrome or Edge 123, Firefox 128, or a later version. On an iPhone or iPad, "
        "every browser needs iOS 17.5 or later."
    ),
    "update": tr("Update the browser, or open this address on another device."),
    "no_script": tr("Mythtable needs JavaScript. To play without a browser, run 'mythtable play'."),
}


@dataclass(frozen=True)
class Bundle:
    name: str
    files: dict[str, bytes]  # by their paths within the folder

    def page(self, language: str, root: str) -> str:
        text = self.files["index.html"].decode().replace('"/web/', f'"/web/{self.name}/')
        page = Template(text.replace('="/', f'="{root}/'))
        words = {name: escape(text) for name, text in worded(_WORDS, language).items()}
        return page.substitute(words, language=language, catalogue=catalogue_for_page(language))


def current_bundle() -> Bundle:
    """Looks at the disk each time, so that an edit shows at the next reload."""
    paths = sorted(path for path in WEB.rglob("[!.]*") if path.suffix in TYPES)
    return _read(tuple((path, (status := path.stat()).st_mtime_ns, status.st_size) for path in paths))


@lru_cache(maxsize=1)
def _read(listing: tuple[tuple[Path, int, int], ...]) -> Bundle:
    files = {path.relative_to(WEB).as_posix(): path.read_bytes() for path, *_ in listing}
    # Of the contents alone, so that servers on several machines agree.
    return Bundle(blake2b(repr(files).encode(), digest_size=6).hexdigest(), files)
