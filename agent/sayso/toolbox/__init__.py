"""Tools: where they come from and how they run."""

from sayso.toolbox.box import Source, Toolbox
from sayso.toolbox.context import Context
from sayso.toolbox.functions import functions_in, tool
from sayso.toolbox.sources import MCP, Plugin
from sayso.toolbox.tool import Call, Speak, Tool

__all__ = ["MCP", "Call", "Context", "Plugin", "Source", "Speak", "Tool", "Toolbox", "functions_in", "tool"]
