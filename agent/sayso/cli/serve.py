"""Serve a browser page and answer phone calls."""

from __future__ import annotations

import argparse
import os
import secrets
from dataclasses import fields
from typing import TYPE_CHECKING

from sayso.service.settings import Settings, is_exposed

if TYPE_CHECKING:
    from sayso.agent import Agent
    from sayso.service.server import Server

# Secrets have no options, since a command line is visible to every user of the machine.
ENVIRONMENT = {
    "token": "SAYSO_TOKEN",
    "twilio_auth_token": "TWILIO_AUTH_TOKEN",
    "twilio_account_sid": "TWILIO_ACCOUNT_SID",
    "twilio_number": "TWILIO_NUMBER",
    "twilio_api_url": "TWILIO_API_URL",
}


def configure(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("serving", "Set TWILIO_AUTH_TOKEN to take Twilio calls. See docs/serve.md.")

    def option(name: str, kind: type, metavar: str, help: str) -> None:
        default = getattr(Settings, name.replace("-", "_"))
        if default == ():
            group.add_argument(f"--{name}", action="append", metavar=metavar, help=f"{help}; may be repeated")
        else:
            shown = "" if default is None else f" (default: {default:{'g' if kind is float else ''}})"
            group.add_argument(f"--{name}", type=kind, metavar=metavar, help=help + shown)

    option("host", str, "ADDRESS", "address to listen on")
    option("port", int, "PORT", "port of the page, Twilio and metrics")
    option("audiosocket", int, "PORT", "also take Asterisk AudioSocket calls on this port")
    option("allow-peer", str, "NETWORK", "address or network that may use AudioSocket")
    option("public-url", str, "URL", "address of the proxy or tunnel in front of this server")
    option("greeting", str, "TEXT", "said at the start of each call")
    option("max-calls", int, "N", "simultaneous calls; the next caller gets busy")
    option("silence-limit", float, "SECONDS", "end a call after this long without words")
    option("call-limit", float, "SECONDS", "end any call after this long")
    option("drain", float, "SECONDS", "how long calls may go on after SIGTERM")
    option("transfer-to", str, "NUMBER", "number that a Twilio call may be transferred to")
    option("dial-to", str, "NUMBER", "number that may be called through Twilio")
    group.add_argument("--log-transcripts", action="store_true", help="log what is said, and callers' numbers")


async def run(args: argparse.Namespace, agent: Agent) -> None:
    settings = _settings(args)  # before the models, so that a mistake is reported at once

    from sayso.service.lifetime import until_stopped
    from sayso.service.logs import log, log_as_json
    from sayso.service.server import serve

    await agent.start()
    log_as_json(settings.log_transcripts)
    async with serve(agent, settings) as server:
        log("ready", port=server.port, audiosocket=server.audiosocket_port, max_calls=settings.max_calls)
        _announce(server)
        await until_stopped(server.board)
    log("stopped")


def _settings(args: argparse.Namespace) -> Settings:
    given = {field.name: getattr(args, field.name, None) for field in fields(Settings)}
    given |= {name: os.environ.get(variable) or None for name, variable in ENVIRONMENT.items()}
    if not given["token"] and is_exposed(args.host or Settings.host, args.public_url):
        given["token"] = secrets.token_urlsafe(24)
    return Settings(**{name: value for name, value in given.items() if value is not None})


def _announce(server: Server) -> None:
    settings = server.board.settings
    page, _, _ = server.url.partition("?")
    # A token that the user set stays out of output that may be collected as a log.
    lines = [f"Open {page}?token=$SAYSO_TOKEN" if os.environ.get("SAYSO_TOKEN") else f"Open {server.url}"]
    if settings.twilio_auth_token:
        lines.append(f"Twilio webhook: {page}twilio/voice")
    if server.audiosocket_port:
        lines.append(f"AudioSocket: {settings.host}:{server.audiosocket_port}")
    print("\n".join(lines), flush=True)
