"""Python functions as tools."""

import functools
import inspect
import re
from collections.abc import Callable
from types import ModuleType
from typing import Any, TypedDict, TypeVar, Unpack, cast, overload

from sayso.errors import SaysoError
from sayso.toolbox.context import Context
from sayso.toolbox.schema import object_schema
from sayso.toolbox.threads import in_thread
from sayso.toolbox.tool import Effect, Speak, Tool, describe_name

Function = Callable[..., Any]
F = TypeVar("F", bound=Function)


class Options(TypedDict, total=False):
    name: str
    description: str
    confirm: bool
    deadline: float
    speak: Speak
    read_back: str
    effect: Effect
    ask: dict[str, str]


@overload
def tool(function: F, /, **options: Unpack[Options]) -> F: ...
@overload
def tool(**options: Unpack[Options]) -> Callable[[F], F]: ...
def tool(function: F | None = None, /, **options: Unpack[Options]) -> F | Callable[[F], F]:
    """Set a tool's options. A function needs no decorator to be a tool, and with one it is still called as before.

    Args:
        name: What the model calls it. By default, the function's name.
        description: What the model reads. By default, the docstring.
        confirm: Read the call back, and run it only on a clear yes.
        read_back: The words for that, such as "book a table for {guests}".
        effect: "read" if it only looks things up, "write" if it changes anything.
        ask: The question for a missing value, by parameter, such as {"guests": "For how many people?"}.
        deadline: Seconds to wait for the result.
        speak: "verbatim" says the result as it is, "worded" has the model word it, "auto" picks.
    """
    if unknown := options.keys() - Options.__annotations__.keys():
        raise SaysoError(f"@tool has no option {min(unknown)!r}. It takes {', '.join(Options.__annotations__)}.")
    if function is None:
        return lambda function: tool(function, **options)
    if not callable(function):
        raise SaysoError(f"@tool takes its options by name, as in @tool(name={function!r}).")
    inner = function

    # A wrapper, because a bound method takes no attributes and one function may be offered under two names.
    def call(*args: Any, **kwargs: Any) -> Any:
        return inner(*args, **kwargs)

    async def call_async(*args: Any, **kwargs: Any) -> Any:
        return await inner(*args, **kwargs)

    wrapper = functools.wraps(inner)(call_async if inspect.iscoroutinefunction(inner) else call)
    vars(wrapper)["_sayso_options"] = options
    return cast(F, wrapper)


def functions_in(module: ModuleType) -> list[Function]:
    """The public functions that a module defines itself, in order."""
    found = [
        value
        for name, value in vars(module).items()
        if not name.startswith("_")
        and callable(value)
        and inspect.isfunction(core := _layers(value)[-1])
        and not isinstance(value, functools.partial)
        and core.__module__ == module.__name__
    ]
    return list(dict.fromkeys(found))  # an alias is not a second tool


def _layers(function: Function) -> list[Any]:
    """The callable, then whatever it wraps, down to the code that was written."""
    inner = function.func if isinstance(function, functools.partial) else getattr(function, "__wrapped__", None)
    return [function, *_layers(inner)] if callable(inner) else [function]


def from_function(function: Function) -> Tool:
    # pydantic is slow to import, and `@tool` alone does not need it.
    from sayso.toolbox.docstrings import read_docstring
    from sayso.toolbox.parameters import Parameter, is_context, resolve_hint

    layers = _layers(function)
    core = layers[-1]
    options: dict[str, Any] = {}
    for layer in reversed(layers):
        options |= getattr(layer, "_sayso_options", {})
    code = core if inspect.isroutine(core) else core.__call__
    own_name = getattr(core, "__name__", None) or re.sub(r"(?<=[a-z])(?=[A-Z])", "_", type(core).__name__).lower()
    name = options.pop("name", own_name)
    if name == "<lambda>":
        raise SaysoError("A lambda has no name or type hints, so it cannot be a tool. Write it with def.")
    if inspect.isclass(core):
        raise SaysoError(f"{own_name} is a class. Give a function, or the methods of an instance.")
    if inspect.isgeneratorfunction(code) or inspect.isasyncgenfunction(code):
        raise SaysoError(f"Tool {own_name} is a generator. Return its result instead.")
    try:
        signature = inspect.signature(function)
    except ValueError:
        raise SaysoError(f"Tool {own_name} has no signature to read. Wrap it in a function with type hints.") from None

    # What a partial has fixed, such as a key, is not the model's to see or change.
    fixed = {key for layer in layers if isinstance(layer, functools.partial) for key in layer.keywords}
    offered = [parameter for parameter in signature.parameters.values() if parameter.name not in fixed]
    docstring = inspect.getdoc(code) if code.__doc__ else inspect.getdoc(core)
    description, notes = read_docstring(docstring or "", signature.parameters)
    owner = getattr(code, "__self__", None)
    namespace = {**vars(owner if inspect.isclass(owner) else type(owner)), **getattr(code, "__globals__", {})}

    parameters: list[Parameter] = []
    contexts: list[str] = []
    for parameter in offered:
        try:
            hint = resolve_hint(parameter, namespace)
            if is_context(hint):
                contexts.append(parameter.name)
            else:
                parameters.append(Parameter(parameter, hint, notes.get(parameter.name)))
        except (ValueError, TypeError) as error:
            raise SaysoError(f"Tool {own_name}, parameter {parameter.name!r}: {error}.") from None

    def convert(arguments: dict[str, Any]) -> dict[str, Any]:
        return {p.name: p.convert(arguments[p.name]) if p.name in arguments else p.default() for p in parameters}

    async def run(arguments: dict[str, Any], context: Context) -> object:
        values = convert(arguments) | dict.fromkeys(contexts, context)
        positional = [values.pop(p.name) for p in offered if p.kind is p.POSITIONAL_ONLY]
        call = functools.partial(function, *positional, **values)
        result = call() if inspect.iscoroutinefunction(function) else await in_thread(call)
        return await result if inspect.isawaitable(result) else result

    schema = object_schema({p.name: p.schema for p in parameters}, [p.name for p in parameters if p.required])
    description = options.pop("description", description) or describe_name(name)
    return Tool(name, description, schema, run, check=convert, **options)
