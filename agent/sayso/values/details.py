"""Typed details for tool parameters."""

from typing import Annotated, Any

from pydantic import WithJsonSchema

PhoneNumber = Annotated[str, WithJsonSchema({"type": "string", "format": "phone"})]
Email = Annotated[str, WithJsonSchema({"type": "string", "format": "email"})]


def is_partial(schema: dict[str, Any], text: str, language: str = "en") -> bool:
    return False


def hint(schema: dict[str, Any]) -> str:
    return ""
