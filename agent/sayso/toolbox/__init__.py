"""Tools: where they come from and how they run."""

from sayso.toolbox.context import Context
from sayso.toolbox.tool import Call, Tool

__all__ = ["Call", "Context", "Tool"]
