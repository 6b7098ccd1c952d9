"""The LiveKit server that the environment names, and the tokens for it."""

import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from datetime import timedelta

import aiohttp
from google.protobuf.message import DecodeError
from livekit import api
from yarl import URL

from sayso.errors import SaysoError

VARIABLES = ("LIVEKIT_URL", "LIVEKIT_API_KEY", "LIVEKIT_API_SECRET")
INVITATION = timedelta(hours=1)  # for joining; once in, the server renews it


@dataclass(frozen=True)
class Account:
    url: str
    key: str
    secret: str = field(repr=False)

    @classmethod
    def from_environment(cls) -> "Account":
        if missing := [name for name in VARIABLES if not os.environ.get(name)]:
            raise SaysoError(f"Set {', '.join(missing)} for your LiveKit server. See docs/rooms.md.")
        account = cls(*(os.environ[name].strip() for name in VARIABLES))
        if not _is_server_url(account.url):
            raise SaysoError(f"LIVEKIT_URL must look like ws://127.0.0.1:7880, not {account.url!r}.")
        return account

    def person_token(self, room: str, identity: str, agent_name: str = "") -> str:
        """With `agent_name`, joining a new room also calls that worker into it."""
        token = self._token(identity, api.VideoGrants(room_join=True, room=room))
        if agent_name:
            token.with_room_config(api.RoomConfiguration(agents=[api.RoomAgentDispatch(agent_name=agent_name)]))
        return token.to_jwt()

    def agent_token(self, room: str, identity: str) -> str:
        grants = api.VideoGrants(room_join=True, room=room, agent=True, can_update_own_metadata=True)
        return self._token(identity, grants).with_kind("agent").to_jwt()

    def _token(self, identity: str, grants: api.VideoGrants) -> api.AccessToken:
        token = api.AccessToken(self.key, self.secret).with_ttl(INVITATION)
        return token.with_identity(identity).with_name(identity).with_grants(grants)

    @asynccontextmanager
    async def server(self) -> AsyncIterator[api.LiveKitAPI]:
        """The server's API, once it has accepted the key. What goes wrong inside becomes a `SaysoError`."""
        async with api.LiveKitAPI(self.url, self.key, self.secret) as server:
            try:
                await server.room.list_rooms(api.ListRoomsRequest(names=["sayso"]))
                yield server
            except api.ServerError as error:
                if error.status == 401:
                    why = "refused the key. Check LIVEKIT_API_KEY, LIVEKIT_API_SECRET and this machine's clock."
                elif error.code == api.ServerErrorCode.UNKNOWN and not error.message:
                    why = f"answered HTTP {error.status}. Is LIVEKIT_URL a LiveKit server?"
                else:
                    why = f"answered: {error.message or error.code}"
                raise SaysoError(f"LiveKit at {self.url} {why}") from error
            except DecodeError as error:
                raise SaysoError(
                    f"{self.url} answered with something else. Is LIVEKIT_URL a LiveKit server?"
                ) from error
            except (aiohttp.ClientError, TimeoutError) as error:
                cause = str(error) or "no answer"
                raise SaysoError(f"Cannot reach LiveKit at {self.url}: {cause}. Check LIVEKIT_URL.") from error


def _is_server_url(url: str) -> bool:
    try:
        parsed = URL(url)
        return parsed.scheme in ("ws", "wss", "http", "https") and bool(parsed.host and parsed.port)
    except ValueError:
        return False
