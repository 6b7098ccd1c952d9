"""The one way a tool is run."""

import asyncio
import logging
import unicodedata
from contextlib import suppress

from sayso.errors import SaysoError, ToolError
from sayso.toolbox.context import Context
from sayso.toolbox.tool import NOT_TEXT, Call, Tool

logger = logging.getLogger(__name__)

MAX_RESULT = 4000  # characters
MAX_ERROR = 300


def check(tool: Tool, call: Call) -> bool:
    from sayso.toolbox.arguments import checked

    try:
        arguments = checked(call.arguments, tool.parameters)
        if tool.check:
            tool.check(arguments)
    except (ValueError, ToolError) as error:
        call.error, call.failure = _cut(f"Bad arguments for {tool.name}: {error}", MAX_ERROR), "arguments"
        return False
    except Exception as error:  # a user's own validator may crash, as a tool may
        _crashed(tool, call, error)
        return False
    call.arguments = arguments
    return True


async def run(tool: Tool, call: Call, context: Context) -> None:
    # A task of its own, so that the deadline holds even for a tool that ignores being cancelled.
    task = asyncio.create_task(_attempt(tool, call, context), name=f"tool {tool.name}")
    try:
        done, _ = await asyncio.wait([task], timeout=tool.deadline)
    finally:
        task.cancel()
    if not done:
        logger.warning("Tool %s missed its deadline of %g s", tool.name, tool.deadline)
        call.error, call.failure = f"{tool.name} did not finish within {tool.deadline:g} seconds.", "deadline"
        return
    outcome = asyncio.CancelledError() if task.cancelled() else task.result()
    if isinstance(outcome, str):
        call.result = _cut(outcome, MAX_RESULT)
    elif isinstance(outcome, ToolError):
        call.error, call.failure = _cut(str(outcome) or "That didn't work.", MAX_ERROR), "refused"
    else:
        _crashed(tool, call, outcome)


def _crashed(tool: Tool, call: Call, error: BaseException) -> None:
    explained = isinstance(error, SaysoError)  # a plugin's or a server's fault: our traceback would not help
    cause = str(error) if explained else f"{type(error).__name__}: {error}".removesuffix(": ")
    logger.error("Tool %s failed: %s", tool.name, _cut(cause, MAX_RESULT), exc_info=None if explained else error)
    call.error, call.failure = _cut(f"{tool.name} failed: {cause}", MAX_ERROR), "crashed"


async def _attempt(tool: Tool, call: Call, context: Context) -> str | BaseException:
    try:
        return _as_text(await tool.run(call.arguments, context))
    except (asyncio.CancelledError, KeyboardInterrupt, GeneratorExit):
        raise
    except BaseException as error:  # SystemExit would stop the event loop if it left the task
        return error


def _as_text(value: object) -> str:
    from pydantic_core import to_json

    if value is None:
        return ""
    if isinstance(value, str):
        return str.__str__(value)  # the value, for a str Enum
    if isinstance(value, bytes | bytearray | memoryview):
        return _decoded(bytes(value))
    return to_json(value, inf_nan_mode="strings", fallback=_plain).decode()


def _decoded(data: bytes) -> str:
    """Binary data read as text has nothing to say in it, and would pass for a tool that returned nothing."""
    with suppress(UnicodeDecodeError):
        text = data.decode("utf-8-sig")
        if not any(unicodedata.category(character) == "Cc" and not character.isspace() for character in text):
            return text
    return NOT_TEXT


def _plain(value: object) -> object:
    return value.tolist() if hasattr(value, "tolist") else str(value)  # NumPy's numbers and arrays


def _cut(text: str, limit: int) -> str:
    text = text if len(text) <= limit else text[: limit - 1] + "…"
    return text.encode(errors="replace").decode()  # a lone surrogate would fail wherever the text goes next
