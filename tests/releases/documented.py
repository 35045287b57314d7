"""The lines of a surface that its release's manual documented. Only those are promised to programs.

A surface lists what the code offered, since 0.2.0 without the internal routes. This drops what the manual called
internal or never named, and says each field of a body by its route and its path, since a schema's name may change.
"""

import re
from collections import defaultdict

_UNDOCUMENTED = re.compile(
    r"""
    .*:\ gives\ \S*\.(aids|lesson|legend|picture)[.\[]      # what is inside the fields that the manual calls internal
    | .*:\ gives\ \S*\.(token|invitation|code|audience|choices|least|most)\ null$   # these are left out, never null
    """,
    re.VERBOSE,
)
# That manual called these routes internal, and only called `env`.
_UNDOCUMENTED_IN_0_1 = re.compile(r"[A-Z]+ /api/(keyring|workshop)\b|mythtable\.lab\.pettingzoo: has Environment$")
_BODY = re.compile(r"([A-Z]+ /\S*): (takes|gives) (\w+/\S+) (.*)")
_SCHEMA = re.compile(r"(takes|gives) (\w+): (\S*) (.*)")


def documented(surface, release=None):
    schemas, bodies, lines = defaultdict(list), [], set()
    for line in surface:
        if schema := _SCHEMA.fullmatch(line):
            schemas[schema[1], schema[2]].append((schema[3], schema[4]))
        elif body := _BODY.fullmatch(line):
            bodies.append(body.groups())
        else:
            lines.add(line.replace("{table_id}", "{id}"))  # as the manual writes the socket's address
    for route, side, media, shape in bodies:
        lines.update(_flattened(route, side, media, shape, schemas))
    dropped = [_UNDOCUMENTED, *[_UNDOCUMENTED_IN_0_1] * (release == "0.1.0")]
    return {line for line in lines if not any(pattern.match(line) for pattern in dropped)}


def _flattened(route, side, path, shape, schemas):
    container, _, inner = shape.partition(" of ")
    fields = schemas.get((side, shape), ())
    if inner:
        yield f"{route}: {side} {path} {container}"
        yield from _flattened(route, side, f"{path}[]", inner, schemas)
    elif not fields:
        yield f"{route}: {side} {path} {shape}"
    for field, inner in fields:
        if field == "needs":
            yield f"{route} {path}: needs {inner}"
        elif field:
            yield from (f"{route}: {side} {path} object", f"{route} {path}: is there")
            yield from _flattened(route, side, f"{path}.{field}", inner, schemas)
        else:  # one of an enumeration's values
            yield f"{route}: {side} {path} {inner}"
