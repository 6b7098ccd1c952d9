"""Stays in one named room, and talks with whoever comes."""

import asyncio
import logging
from contextlib import aclosing

from livekit import api, rtc

from sayso.errors import SaysoError
from sayso.rooms.account import Account
from sayso.rooms.visit import Visit
from sayso.service.logs import log, logger
from sayso.service.switchboard import Switchboard

RETRY = 2.0  # seconds
SENT_AWAY = {
    rtc.DisconnectReason.PARTICIPANT_REMOVED: "The agent was removed from the room.",
    rtc.DisconnectReason.ROOM_DELETED: "The room was deleted.",
    rtc.DisconnectReason.DUPLICATE_IDENTITY: "Someone joined with the agent's identity. Change --identity.",
}


async def reside(board: Switchboard, account: Account, server: api.LiveKitAPI, room: str, identity: str) -> None:
    """Returns once the board drains. The server closes an idle room, and may restart: both are rejoined."""
    has_joined = False
    while not board.draining:
        async with aclosing(Visit(board, server)) as visit:
            try:
                await visit.join(account.url, account.agent_token(room, identity))
            except SaysoError as error:
                if not has_joined:
                    raise
                log("could not rejoin", logging.WARNING, why=str(error))
                await asyncio.sleep(RETRY)
                continue
            has_joined = True
            log("joined", room=room)
            try:
                while await visit.wait_for_newcomer() and (seat := board.reserve("room")):
                    await visit.converse(seat)
            except Exception:  # as when the connection breaks while the voice is being published
                logger.exception("could not attend the room")
                await asyncio.sleep(RETRY)
            if visit.left_because in SENT_AWAY:
                raise SaysoError(SENT_AWAY[visit.left_because])
