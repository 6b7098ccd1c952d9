"""One parameter of a Python function: its JSON Schema, and the way from a JSON value to its Python type."""

import dataclasses
import inspect
import json
import sys
import typing
from contextlib import suppress
from types import SimpleNamespace, UnionType
from typing import Annotated, Any, get_args, get_origin

import typing_extensions
from pydantic import Field, PydanticUserError, TypeAdapter, ValidationError
from pydantic.fields import FieldInfo
from pydantic_core import PydanticSerializationError, to_jsonable_python

from sayso.toolbox.context import Context
from sayso.toolbox.schema import Schema, inline


def resolve_hint(parameter: inspect.Parameter, namespace: dict[str, Any]) -> Any:
    """Hints are resolved one by one, so a return type imported only for type checkers does no harm."""
    if parameter.kind in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD):
        raise ValueError("a model cannot fill *args or **kwargs. Name each parameter")
    if parameter.annotation is parameter.empty:
        if type(parameter.default) in (str, int, float, bool):
            return type(parameter.default)
        raise ValueError(f"it needs a type hint, such as `{parameter.name}: str`")
    holder = SimpleNamespace(__annotations__={"hint": parameter.annotation})
    try:
        return typing.get_type_hints(holder, namespace, include_extras=True)["hint"]
    except (NameError, AttributeError, SyntaxError, TypeError) as error:
        raise ValueError(f"its type cannot be resolved ({error}). Define or import it at module level") from None


def is_context(hint: Any) -> bool:
    wrapped = get_origin(hint) in (Annotated, typing.Union, UnionType)
    return hint is Context or (wrapped and any(is_context(part) for part in get_args(hint)))


class Parameter:
    """Raises ValueError for a type that a model could not supply."""

    def __init__(self, parameter: inspect.Parameter, hint: Any, note: str | None) -> None:
        self.name = parameter.name
        default = parameter.default
        if default is None:  # `note: str = None` allows None without saying so
            annotated = get_origin(hint) is Annotated
            hint = Annotated[(hint.__origin__ | None, *hint.__metadata__)] if annotated else hint | None
        if isinstance(default, FieldInfo):
            hint, default = Annotated[hint, default], parameter.empty
        self._field = FieldInfo.from_annotation(hint)
        self._default = default
        self.required = default is parameter.empty and self._field.is_required()

        _admit_typed_dicts(hint, ())
        try:
            # Only the constraints: pydantic warns about a default or an alias outside a model.
            constrained: Any = Annotated[(self._field.annotation, Field(), *self._field.metadata)]
            self._adapter: TypeAdapter[Any] = TypeAdapter(constrained)
            self.schema: Schema = inline(self._adapter.json_schema())
        except PydanticUserError:
            raise ValueError(
                f"{inspect.formatannotation(hint)} has no JSON form. Use str, int, float, bool, Literal, Enum, "
                "date, time, list, dict, a dataclass, a TypedDict or a pydantic model"
            ) from None

        remark = next((item for item in self._field.metadata if isinstance(item, str)), None)
        if description := self._field.description or remark or note:
            self.schema["description"] = description
        if not self.required and self._field.default_factory is None:
            with suppress(PydanticSerializationError, ValueError):  # a sentinel or infinity is not worth showing
                self.schema["default"] = json.loads(json.dumps(to_jsonable_python(self.default()), allow_nan=False))

    def default(self) -> Any:
        if self._default is inspect.Parameter.empty:
            return self._field.get_default(call_default_factory=True)
        return self._default

    def convert(self, value: object) -> Any:
        try:
            return self._adapter.validate_json(json.dumps(value))
        except ValidationError as error:
            first = error.errors()[0]
            raise ValueError(f"{'.'.join(map(str, (self.name, *first['loc'])))}: {first['msg']}") from None


def _admit_typed_dicts(hint: Any, trail: tuple[type, ...]) -> None:
    """Before Python 3.12 pydantic refuses `typing.TypedDict`, so point each one at a twin that it accepts."""
    if sys.version_info >= (3, 12):
        return
    for part in get_args(hint):
        _admit_typed_dicts(part, trail)
    if not isinstance(hint, type) or not (typing.is_typeddict(hint) or dataclasses.is_dataclass(hint)):
        return
    if hint in trail:
        raise ValueError(f"{hint.__name__} contains itself")
    try:
        fields = typing.get_type_hints(hint, include_extras=True)
    except NameError as error:
        raise ValueError(f"a field of {hint.__name__} cannot be resolved ({error})") from None
    for field in fields.values():
        _admit_typed_dicts(field, (*trail, hint))
    if typing.is_typeddict(hint):
        original: Any = hint
        for name in original.__optional_keys__:
            if get_origin(fields[name]) not in (typing.Required, typing.NotRequired):
                fields[name] = typing.NotRequired[fields[name]]
        twin = typing_extensions.TypedDict(hint.__name__, fields)  # type: ignore[misc]
        original.__get_pydantic_core_schema__ = lambda _source, handler: handler.generate_schema(twin)
