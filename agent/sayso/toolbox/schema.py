"""JSON Schema in the plain form that small models and every LLM server can read."""

from typing import Any

Schema = dict[str, Any]

_NOISE = {"title", "$defs", "definitions", "$schema", "$id", "discriminator"}
_ONE = {"items", "additionalProperties", "propertyNames", "contains", "not", "if", "then", "else"}
_MANY = {"anyOf", "oneOf", "allOf", "prefixItems", "items"}
_NAMED = {"properties", "patternProperties"}
_MOST_PARTS = 5000  # a few references that each use the next one twice expand exponentially


def inline(root: Schema) -> Schema:
    """Replace every reference with what it points at, and drop titles. Raises ValueError where that is impossible."""
    parts = 0

    def visit(node: Any, trail: tuple[str, ...]) -> Any:
        nonlocal parts
        if not isinstance(node, dict):
            return node
        if (parts := parts + 1) > _MOST_PARTS:
            raise ValueError(f"the schema has more than {_MOST_PARTS} parts")
        plain: Schema = {}
        if reference := node.get("$ref"):
            if reference in trail:
                raise ValueError(f"{reference.rpartition('/')[2]} contains itself")
            plain = visit(_follow(root, reference), (*trail, reference))
        for key, value in node.items():
            if key in _MANY and isinstance(value, list):
                plain[key] = [visit(item, trail) for item in value]
            elif key in _NAMED and isinstance(value, dict):
                plain[key] = {name: visit(item, trail) for name, item in value.items()}
            elif key in _ONE:
                plain[key] = visit(value, trail)
            elif key not in _NOISE and key != "$ref":
                plain[key] = value
        return plain

    return dict(visit(root, ()))


def _follow(root: Schema, reference: str) -> Schema:
    start, *steps = reference.split("/")
    node: Any = root if start == "#" else None
    for step in steps:
        node = node.get(step.replace("~1", "/").replace("~0", "~")) if isinstance(node, dict) else None
    if not isinstance(node, dict):
        raise ValueError(f"the reference {reference} is not defined in the schema")
    return node


def object_schema(properties: Schema, required: list[str]) -> Schema:
    return {"type": "object", "properties": properties, "required": required}


def foreign_schema(schema: Schema) -> Schema:
    """The parameters of a tool that a plugin or a server described, checked and inlined. Raises ValueError."""
    from jsonschema import Draft7Validator, SchemaError

    try:
        Draft7Validator.check_schema(schema)
    except SchemaError as error:
        raise ValueError(f"invalid JSON Schema at {error.json_path}: {error.message}") from None
    plain = object_schema({}, []) | inline(schema)
    if plain["type"] != "object":
        raise ValueError(f"its parameters must be an object, not {plain['type']}")
    return plain


def without_null(schema: Schema) -> Schema:
    """A copy in which `X | None` is plain `X`."""
    plain = dict(schema)
    if isinstance(plain.get("type"), list):
        kinds = [kind for kind in plain["type"] if kind != "null"] or ["string"]
        plain["type"] = kinds if len(kinds) > 1 else kinds[0]
    branches = [one for one in plain.get("anyOf", ()) if isinstance(one, dict) and one.get("type") != "null"]
    if len(branches) == 1:
        del plain["anyOf"]
        return branches[0] | plain
    return plain | {"anyOf": branches} if branches else plain
