"""The browser client's files, named together by one digest.

The page asks for them under `/web/DIGEST/`. A browser can keep them for good, since any change gives a new digest.
In another language the name also has its tag and its catalogue's digest.
"""

from dataclasses import dataclass
from functools import lru_cache
from hashlib import blake2b
from html import escape
from pathlib import Path
from string import Template

from mythtable.core.language import ENGLISH, catalogue_files, worded
from mythtable.core.messages import tr
from mythtable.server.http.languages import for_page, with_its_messages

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

    def name_in(self, language: str) -> str:
        return self.name if language == ENGLISH else f"{self.name}.{language}.{_digest(catalogue_files()[language])}"

    def file(self, path: str, language: str) -> bytes:
        return self.files[path] if language == ENGLISH else with_its_messages(path, self.files[path], language)

    def page(self, language: str, root: str) -> str:
        text = self.files["index.html"].decode().replace('"/web/', f'"/web/{self.name_in(language)}/')
        page = Template(text.replace('="/', f'="{root}/'))
        words = {name: escape(text) for name, text in worded(_WORDS, language).items()}
        return page.substitute(words, language=language, catalogue=for_page(language))


def language_named(name: str) -> str:
    """The language in a bundle's name."""
    return next((tag for tag in name.split(".")[1:2] if tag in catalogue_files()), ENGLISH)


@lru_cache
def _digest(catalogue: Path) -> str:
    return blake2b(catalogue.read_bytes(), digest_size=3).hexdigest()


def current_bundle() -> Bundle:
    """Looks at the disk each time, so that an edit shows at the next reload."""
    paths = sorted(path for path in WEB.rglob("[!.]*") if path.suffix in TYPES)
    return _read(tuple((path, (status := path.stat()).st_mtime_ns, status.st_size) for path in paths))


@lru_cache(maxsize=1)
def _read(listing: tuple[tuple[Path, int, int], ...]) -> Bundle:
    files = {path.relative_to(WEB).as_posix(): path.read_bytes() for path, *_ in listing}
    # Of the contents alone, so that servers on several machines agree.
    return Bundle(blake2b(repr(files).encode(), digest_size=6).hexdigest(), files)
