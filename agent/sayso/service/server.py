"""Opens the ports, and closes them."""

import asyncio
import os
from collections.abc import AsyncIterator, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from dataclasses import dataclass

from aiohttp import web
from yarl import URL

from sayso.agent import Agent
from sayso.errors import SaysoError
from sayso.service.routes import Routes
from sayso.service.settings import Settings
from sayso.service.switchboard import HANDSHAKE, Switchboard
from sayso.transports import audiosocket
from sayso.transports.network import ProtocolError

SHUTDOWN_WAIT = 3.0


@dataclass(frozen=True)
class Server:
    board: Switchboard
    port: int
    audiosocket_port: int | None

    @property
    def url(self) -> str:
        """Where to open the page. It holds the token, if there is one."""
        settings = self.board.settings
        host = "localhost" if settings.host in ("0.0.0.0", "::") else settings.host
        base = settings.public_url or str(URL.build(scheme="http", host=host, port=self.port))
        return str(URL(base.rstrip("/") + "/").with_query({"token": settings.token} if settings.token else {}))


@asynccontextmanager
async def serve(agent: Agent, settings: Settings) -> AsyncIterator[Server]:
    """Serve a started agent. Leaving drops every call at once; `server.board.drain()` first lets them finish."""
    board = Switchboard(agent, settings)
    phones: set[asyncio.Task[None]] = set()

    def ring(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        phones.add(task := asyncio.create_task(_answer_audiosocket(board, reader, writer)))
        task.add_done_callback(phones.discard)

    # No access log: the page's address holds the token.
    runner = web.AppRunner(Routes(board).application(), access_log=None, shutdown_timeout=SHUTDOWN_WAIT)
    await runner.setup()
    async with AsyncExitStack() as stack:
        stack.push_async_callback(runner.cleanup)
        with listening(settings.host, settings.port, "--port"):
            await web.TCPSite(runner, settings.host, settings.port).start()
        audiosocket_port = None
        if settings.audiosocket is not None:
            with listening(settings.host, settings.audiosocket, "--audiosocket"):
                listener = await asyncio.start_server(ring, settings.host, settings.audiosocket)
            stack.push_async_callback(_finish, phones)
            stack.callback(listener.close)
            audiosocket_port = listener.sockets[0].getsockname()[1]
        stack.callback(board.drop_all)
        yield Server(board, runner.addresses[0][1], audiosocket_port)


async def _answer_audiosocket(board: Switchboard, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
    peer = (writer.get_extra_info("peername") or ["0.0.0.0"])[0]
    try:
        if not board.settings.allows_peer(peer):
            board.refuse("denied", "this address is not listed in --allow-peer", peer)
            return
        name = await asyncio.wait_for(audiosocket.read_call_id(reader), HANDSHAKE)
        if seat := board.reserve("audiosocket"):
            await board.connect(seat, audiosocket.AudioSocketLine(reader, writer), str(name))
        else:
            await audiosocket.play_busy(writer)
    except (ProtocolError, TimeoutError) as error:
        board.refuse("protocol", str(error) or "no call id was sent", peer)
    except (EOFError, OSError):
        pass  # a probe that only checks the port is open
    finally:
        writer.close()


async def _finish(tasks: set[asyncio.Task[None]]) -> None:
    if tasks:
        _, stuck = await asyncio.wait(tasks, timeout=SHUTDOWN_WAIT)
        for task in stuck:
            task.cancel()


@contextmanager
def listening(host: str, port: int, option: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else error.strerror or error
        raise SaysoError(f"Cannot listen on {host} port {port}: {cause}. Change {option} or --host.") from error
