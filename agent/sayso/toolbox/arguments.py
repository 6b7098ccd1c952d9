"""Checks a call's arguments against the tool's schema, whatever kind of tool it is."""

import json
from contextlib import suppress
from datetime import date, datetime, time
from typing import Any

from jsonschema import Draft7Validator, Draft202012Validator, FormatChecker, validators
from jsonschema.exceptions import best_match

from sayso.toolbox.schema import Schema

# jsonschema's own "time" wants seconds and a zone, which nobody says.
_FORMATS = FormatChecker(formats=())
for _name, _kind in (("date", date), ("time", time), ("date-time", datetime)):
    _FORMATS.checks(_name, ValueError)(
        lambda value, kind=_kind: not isinstance(value, str) or kind.fromisoformat(value)
    )

# Servers write tuples in the old way (`items`) and in the new (`prefixItems`).
_Validator = validators.extend(  # type: ignore[no-untyped-call]
    Draft7Validator, {"prefixItems": Draft202012Validator.VALIDATORS["prefixItems"]}
)


def checked(arguments: object, schema: Schema) -> dict[str, Any]:
    """The arguments with harmless slips mended. Raises ValueError with a message that a model can act on."""
    if not isinstance(arguments, dict):
        raise ValueError("the arguments must be a JSON object")
    mended: dict[str, Any] = _mend(arguments, schema)
    try:
        json.dumps(mended, allow_nan=False)
    except (TypeError, ValueError):
        raise ValueError("the arguments must be JSON values, and numbers must be finite") from None

    known = schema.get("properties", {})
    # Dropping a misspelt name would silently run the tool with that parameter's default.
    open_ended = schema.keys() & {"additionalProperties", "patternProperties", "anyOf", "oneOf", "allOf"}
    if not open_ended and (unknown := [name for name in mended if name not in known]):
        raise ValueError(f"there is no parameter {unknown[0]!r}; it takes {', '.join(known) or 'no arguments'}")

    if error := best_match(_Validator(schema, format_checker=_FORMATS).iter_errors(mended)):
        where = ".".join(map(str, error.absolute_path))
        raise ValueError(f"{where}: {error.message}" if where else error.message)
    return mended


def _fits(value: object, schema: Any) -> bool:
    return bool(_Validator(schema).is_valid(value))


def _mend(value: Any, schema: Any) -> Any:
    """Models quote numbers, unquote codes, capitalise choices and send null for "not given"."""
    if not isinstance(schema, dict):
        return value
    kinds = schema.get("type")
    branches = [{**schema, "type": kind} for kind in kinds] if isinstance(kinds, list) else schema.get("anyOf")
    if branches:
        attempts = (value, *(_mend(value, branch) for branch in branches))
        return next((attempt for attempt in attempts if _fits(attempt, schema)), value)
    if isinstance(value, dict):
        known, required = schema.get("properties", {}), schema.get("required", ())
        return {
            name: _mend(item, known.get(name, schema.get("additionalProperties")))
            for name, item in value.items()
            if item is not None or name in required or _fits(None, known.get(name, True))
        }
    if isinstance(value, list):
        return [_mend(item, schema.get("items")) for item in value]
    if isinstance(value, str):
        if kinds in ("integer", "number", "boolean", "array", "object"):
            with suppress(ValueError):
                parsed = json.loads(value.lower() if kinds == "boolean" else value)
                return value if isinstance(parsed, str) else _mend(parsed, schema)
        alike = [choice for choice in schema.get("enum", ()) if str(choice).casefold() == value.strip().casefold()]
        return alike[0] if len(alike) == 1 else value
    if kinds == "string" and type(value) in (int, float):
        return str(value)
    if kinds == "integer" and isinstance(value, float) and value.is_integer():
        return int(value)
    return value
