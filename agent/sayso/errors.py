"""The errors that Sayso raises on purpose."""


class SaysoError(Exception):
    """Something the user can put right. The message names the cause; the CLI prints it without a traceback."""


class ToolError(Exception):
    """Raised by a tool to fail with a message that is fit for the caller to hear."""


class LLMError(Exception):
    """The language model could not answer. The turn ends with a spoken apology."""
