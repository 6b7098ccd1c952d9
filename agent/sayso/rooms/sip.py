"""Trunks, the dispatch rule and outgoing calls, through LiveKit's SIP service."""

import asyncio
import ipaddress
import json
import re
import secrets
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Protocol, TypeVar

from google.protobuf.duration_pb2 import Duration
from livekit import api

from sayso.errors import SaysoError
from sayso.rooms.settings import NUMBER

AGENT_WAIT = 15.0  # seconds for a worker to take the room, before anyone's phone rings
RINGING = 30


@dataclass(frozen=True)
class Trunk:
    """`name` is how a second run finds what the first one made."""

    name: str
    numbers: Sequence[str]
    allow_peer: Sequence[str] = ()
    agent_name: str = ""
    provider: str | None = None
    dial_to: Sequence[str] = ()
    username: str = ""
    password: str = field(default="", repr=False)

    def __post_init__(self) -> None:
        if not self.numbers:
            raise SaysoError("Give the number that people call, such as --number +15550100002.")
        for number in *self.numbers, *self.dial_to:
            if not re.fullmatch(NUMBER, number):
                raise SaysoError(f"{number!r} is not a phone number like +15550100123.")
        for peer in self.allow_peer:
            try:
                ipaddress.ip_network(peer, strict=False)
            except ValueError:
                raise SaysoError(f"--allow-peer takes an address or a network, not {peer!r}.") from None
        if bool(self.username) != bool(self.password):
            raise SaysoError("Set both SIP_USERNAME and SIP_PASSWORD, or neither.")
        if bool(self.provider) != bool(self.dial_to):
            raise SaysoError("Outgoing calls need both --provider and --dial-to.")


async def set_up(server: api.LiveKitAPI, trunk: Trunk) -> dict[str, str]:
    """Make the server match `trunk`, and return the id of each part."""
    inbound = await _set_inbound(server, trunk)
    ids = {"inbound_trunk": inbound, "dispatch_rule": await _set_rule(server, trunk, inbound)}
    if outbound := await _set_outbound(server, trunk):
        ids["outbound_trunk"] = outbound
    return ids


async def dial(server: api.LiveKitAPI, name: str, number: str) -> str:
    """Ring a listed number once an agent is ready for it. Returns the call's id when they answer."""
    trunk = await _outbound(server, name)
    if trunk is None:
        raise SaysoError(f"There is no outbound trunk {name!r}. Run `sayso sip setup` with --provider and --dial-to.")
    notes = json.loads(trunk.metadata or "{}")
    if number not in notes.get("dial_to", ()):
        raise SaysoError(f"{number} is not listed. Add it with `sayso sip setup --dial-to`.")
    room = f"dial-{secrets.token_hex(6)}"
    await server.room.create_room(api.CreateRoomRequest(name=room, agents=_agents(notes["agent_name"])))
    request = api.CreateSIPParticipantRequest(
        sip_trunk_id=trunk.sip_trunk_id,
        sip_call_to=number,
        room_name=room,
        participant_identity="phone",
        wait_until_answered=True,
        ringing_timeout=Duration(seconds=RINGING),
    )
    try:
        await _wait_for_agent(server, room)
        return (await server.sip.create_sip_participant(request)).sip_call_id
    except BaseException as error:
        with suppress(api.ServerError):
            await server.room.delete_room(api.DeleteRoomRequest(room=room))  # frees the worker's seat
        if isinstance(error, api.SipCallError):
            raise SaysoError(f"{number} did not answer: {error.message}") from error
        raise


async def _wait_for_agent(server: api.LiveKitAPI, room: str) -> None:
    for _ in range(round(AGENT_WAIT / 0.2)):
        if (await server.room.list_participants(api.ListParticipantsRequest(room=room))).participants:
            return
        await asyncio.sleep(0.2)
    raise SaysoError("No worker took the call, so nobody was rung. Is `sayso worker` running, with a free seat?")


async def _set_inbound(server: api.LiveKitAPI, trunk: Trunk) -> str:
    wanted = api.SIPInboundTrunkInfo(
        name=trunk.name,
        numbers=trunk.numbers,
        # A trunk with neither a list nor a password would take calls from anyone.
        allowed_addresses=trunk.allow_peer or ([] if trunk.password else ["127.0.0.0/8"]),
        auth_username=trunk.username,
        auth_password=trunk.password,
    )
    if old := _named(trunk.name, (await server.sip.list_inbound_trunk(api.ListSIPInboundTrunkRequest())).items):
        return (await server.sip.update_inbound_trunk(old.sip_trunk_id, wanted)).sip_trunk_id
    return (await server.sip.create_inbound_trunk(api.CreateSIPInboundTrunkRequest(trunk=wanted))).sip_trunk_id


async def _set_rule(server: api.LiveKitAPI, trunk: Trunk, trunk_id: str) -> str:
    wanted = api.SIPDispatchRuleInfo(
        name=trunk.name,
        trunk_ids=[trunk_id],
        rule=api.SIPDispatchRule(dispatch_rule_individual=api.SIPDispatchRuleIndividual(room_prefix="call")),
        room_config=api.RoomConfiguration(agents=_agents(trunk.agent_name)) if trunk.agent_name else None,
    )
    if old := _named(trunk.name, (await server.sip.list_dispatch_rule(api.ListSIPDispatchRuleRequest())).items):
        return (await server.sip.update_dispatch_rule(old.sip_dispatch_rule_id, wanted)).sip_dispatch_rule_id
    request = api.CreateSIPDispatchRuleRequest(dispatch_rule=wanted)
    return (await server.sip.create_dispatch_rule(request)).sip_dispatch_rule_id


async def _set_outbound(server: api.LiveKitAPI, trunk: Trunk) -> str | None:
    old = await _outbound(server, trunk.name)
    if not trunk.provider:
        if old:
            await server.sip.delete_trunk(api.DeleteSIPTrunkRequest(sip_trunk_id=old.sip_trunk_id))
        return None
    wanted = api.SIPOutboundTrunkInfo(
        name=trunk.name,
        address=trunk.provider,
        numbers=trunk.numbers,
        auth_username=trunk.username,
        auth_password=trunk.password,
        metadata=json.dumps({"dial_to": list(trunk.dial_to), "agent_name": trunk.agent_name}),
    )
    if old:
        return (await server.sip.update_outbound_trunk(old.sip_trunk_id, wanted)).sip_trunk_id
    return (await server.sip.create_outbound_trunk(api.CreateSIPOutboundTrunkRequest(trunk=wanted))).sip_trunk_id


async def _outbound(server: api.LiveKitAPI, name: str) -> api.SIPOutboundTrunkInfo | None:
    return _named(name, (await server.sip.list_outbound_trunk(api.ListSIPOutboundTrunkRequest())).items)


def _agents(name: str) -> list[api.RoomAgentDispatch]:
    return [api.RoomAgentDispatch(agent_name=name)] if name else []


class _HasName(Protocol):
    name: str


_Item = TypeVar("_Item", bound=_HasName)


def _named(name: str, items: Iterable[_Item]) -> _Item | None:
    return next((item for item in items if item.name == name), None)
