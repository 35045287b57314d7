"""Writes the client's types for the server's answers, from the OpenAPI description: `python -m building.client_types`.

`.ci/client` does that before each check, so the file is not committed.
"""

import json
import textwrap
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from mythtable.server.app import openapi_description

TYPES = Path(__file__).parents[1] / "src/mythtable/web/shell/routes.d.ts"

Schema = dict[str, Any]

_HEADING = "// What the server answers. Do not edit: `python -m building.client_types` writes it.\n"
_PLAIN = {"string": "string", "integer": "number", "number": "number", "boolean": "boolean", "null": "null"}


def client_types() -> str:
    api = openapi_description()
    schemas = api["components"]["schemas"]
    answers = [route["responses"] for methods in api["paths"].values() for route in methods.values()]
    return "\n".join([_HEADING, *(_declaration(name, schemas[name]) for name in sorted({*names_in(answers, schemas)}))])


def names_in(part: object, schemas: Schema) -> Iterator[str]:
    """The schemas that this part of the description refers to, however indirectly."""
    if isinstance(part, dict) and "$ref" in part:
        yield (name := _type(part))
        yield from names_in(schemas[name], schemas)
    elif isinstance(part, dict | list):
        for inner in part.values() if isinstance(part, dict) else part:
            yield from names_in(inner, schemas)


def _declaration(name: str, schema: Schema) -> str:
    if "properties" not in schema:
        return f"{_comment(schema)}export type {name} = {_type(schema)};\n"
    fields = "".join(
        f"{_comment(field)}{key}{'' if key in schema.get('required', ()) else '?'}: {_type(field)};\n"
        for key, field in schema["properties"].items()
    )
    return f"{_comment(schema)}export interface {name} {{\n{textwrap.indent(fields, '  ')}}}\n"


def _comment(schema: Schema) -> str:
    return f"/** {' '.join(schema['description'].split())} */ " if "description" in schema else ""


def _type(schema: Schema) -> str:
    match schema:
        case {"$ref": str(address)}:
            return address.rpartition("/")[2]
        case {"anyOf": choices}:
            return " | ".join(map(_type, choices))
        case {"enum": values}:
            return " | ".join(map(json.dumps, values))
        case {"const": value}:
            return json.dumps(value)
        case {"prefixItems": items}:
            return f"[{', '.join(map(_type, items))}]"
        case {"type": "array", "items": item}:
            return f"({_type(item)})[]" if "anyOf" in item or "enum" in item else f"{_type(item)}[]"
        case {"type": "object"}:
            values = schema.get("additionalProperties")
            keys = _type(schema.get("propertyNames", {"type": "string"}))
            return f"Record<{keys}, {_type(values if isinstance(values, dict) else {})}>"
        case {"type": plain}:
            return _PLAIN[plain]
        case _:
            return "unknown"


if __name__ == "__main__":
    TYPES.write_text(client_types(), encoding="utf-8", newline="\n")
