"""The browser client's files, named together by one digest.

The page asks for them under `/web/DIGEST/`. A browser can keep them for good, since any change gives a new digest.
"""

from dataclasses import dataclass
from functools import lru_cache
from hashlib import blake2b
from pathlib import Path

WEB = Path(__file__).parents[2] / "web"

# Our own list: Python's asks the system, and some Windows registries call a script plain text.
TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".svg": "image/svg+xml",
}


@dataclass(frozen=True)
class Bundle:
    name: str
    files: dict[str, bytes]  # by their paths within the folder

    @property
    def page(self) -> bytes:
        return self.files["index.html"].replace(b'"/web/', f'"/web/{self.name}/'.encode())


def current_bundle() -> Bundle:
    """Looks at the disk each time, so that an edit shows at the next reload."""
    paths = sorted(path for path in WEB.rglob("[!.]*") if path.suffix in TYPES)
    return _read(tuple((path, (status := path.stat()).st_mtime_ns, status.st_size) for path in paths))


@lru_cache(maxsize=1)
def _read(listing: tuple[tuple[Path, int, int], ...]) -> Bundle:
    files = {path.relative_to(WEB).as_posix(): path.read_bytes() for path, *_ in listing}
    # Of the contents alone, so that servers on several machines agree.
    return Bundle(blake2b(repr(files).encode(), digest_size=6).hexdigest(), files)
