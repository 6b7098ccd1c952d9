"""A real MCP server, made with the official SDK. Give it a port to serve HTTP; without one it uses stdio."""

import asyncio
import os
import sys
from typing import Literal

from mcp.server.mcpserver import Context, Image, MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import ToolAnnotations
from pydantic import BaseModel

server = MCPServer("shop", log_level="CRITICAL")


class Item(BaseModel):
    kind: Literal["bell", "tyre"]
    count: int = 1


@server.tool(annotations=ToolAnnotations(read_only_hint=True))
def price(item: Item) -> str:
    """Look up a price."""
    if item.count > 9:
        raise ToolError("We don't have that many.")
    return f"That's {item.count * 7} dollars."


@server.tool(annotations=ToolAnnotations(destructive_hint=True))
def cancel_order(order: int) -> str:
    return f"Cancelled {order}."


@server.tool()
def secret(ctx: Context) -> str:
    return (ctx.headers or {}).get("authorization") or f"{os.environ.get('GIVEN')} {os.environ.get('KEPT_BACK')}"


@server.tool()
def photo() -> Image:
    return Image(data=b"pixels", format="png")


@server.tool()
async def stall() -> None:
    await asyncio.sleep(60)


@server.tool()
def die() -> None:
    os._exit(1)


if len(sys.argv) > 1:
    server.run("streamable-http", host="127.0.0.1", port=int(sys.argv[1]))
else:
    server.run()
