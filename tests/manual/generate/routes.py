"""Every route and JSON object, from the server's OpenAPI description."""

import json

from mythtable.core.io.files import MEGABYTE
from mythtable.server import limits
from mythtable.server.app import openapi_description
from tests.manual.generate.markdown import sentences, table

BOUNDS = {
    "minimum": "at least {:,.0f}",
    "maximum": "at most {:,.0f}",
    "maxLength": "at most {:,} characters",
}
EXACT = 2**53  # the description holds bounds as floats, which round larger ones


def page():
    api = openapi_description()
    yield "# Route reference"
    yield "This page lists what `/api/openapi.json` describes. Begin with [Writing a client](routes.md)."
    yield api["info"]["description"].strip()
    for tag in api["tags"]:
        yield f"## Routes: {tag['name']}"
        yield tag["description"]
        for path, methods in api["paths"].items():
            for method, route in methods.items():
                if tag["name"] in route["tags"]:
                    yield f"### `{method.upper()} {path}`"
                    yield from _route(route)
    yield "## Objects"
    yield "A field that is marked *optional* may be missing."
    for name, schema in api["components"]["schemas"].items():
        yield f"### {name}"
        yield schema.get("description", "")
        fields = [_field(field, one, schema.get("required", ())) for field, one in schema.get("properties", {}).items()]
        yield table(["Field", "Type", "Meaning"], fields) or f"This is {_type(schema)}."


def _route(route):
    yield route["description"]
    body, answer = _content(route.get("requestBody", {})), _content(route["responses"]["200"])
    size, cost = route["x-body-limit"], limits.ALLOWANCES.get(route.get("x-cost"))
    facts = {
        "Who may call it": route["x-who"],
        "Body": body and body + f", of up to {size // MEGABYTE} MB" * (size > limits.BODY),
        "Answer": answer,
        "Counts towards": cost and f"{cost.most:,} {cost.what}",
        **{f"`{one['name']}`": one["description"] for one in route.get("parameters", ()) if one["name"] != "id"},
    }
    yield "\n".join(f"- {label}: {fact}" for label, fact in facts.items() if fact)


def _content(message):
    kinds = message.get("content", {}).items()
    return " or ".join(_type(one["schema"]) if kind == "application/json" else f"`{kind}`" for kind, one in kinds)


def _field(name, schema, required):
    default = schema.get("default") not in (None, [], {}) and f"Default: `{json.dumps(schema['default'])}`."
    return f"`{name}`" + ", *optional*" * (name not in required), _type(schema), sentences(_meaning(schema), default)


def _meaning(schema):
    return schema.get("description") or sentences(*map(_meaning, schema.get("anyOf", ())))


def _type(schema):
    if "$ref" in schema:
        name = schema["$ref"].rpartition("/")[2]
        return f"[{name}](#{name.lower()})"
    if choices := schema.get("anyOf") or schema.get("oneOf"):
        return " or ".join(map(_type, choices))
    if "const" in schema or "enum" in schema:
        return " or ".join(f"`{value}`" for value in schema.get("enum") or [schema["const"]])
    kind = schema.get("format") or schema.get("type", "any JSON")
    if kind == "array" and "items" in schema:
        most = f"up to {schema['maxItems']:,} " if "maxItems" in schema else ""
        item = _type(schema["items"])
        return f"list of {most}({item})" if " or " in item else f"list of {most}{item}"
    exact = [bound for bound in BOUNDS if abs(schema.get(bound, EXACT)) < EXACT]
    bounds = ", ".join(BOUNDS[bound].format(schema[bound]) for bound in exact)
    return f"{kind} ({bounds})" if bounds else kind
