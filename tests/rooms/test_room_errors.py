"""Mistakes are named before any model loads."""

import socket

import pytest
from livekit import api

from sayso.cli import run
from services import http_server

SECRET = "s" * 32


@pytest.fixture
def sayso(monkeypatch, tmp_path, capsys):
    monkeypatch.chdir(tmp_path)

    def sayso(command, **changes):
        environment = {"LIVEKIT_URL": "ws://127.0.0.1:7880", "LIVEKIT_API_KEY": "sayso", "LIVEKIT_API_SECRET": SECRET}
        for name, value in (environment | changes).items():
            monkeypatch.setenv(name, value)
        status = run(command.split())
        output = capsys.readouterr()
        assert status == (2 if output.err else 0)
        return output.err or output.out

    return sayso


@pytest.mark.parametrize(
    ("command", "changes", "message"),
    [
        ("worker", {"LIVEKIT_API_KEY": "", "LIVEKIT_URL": ""}, "Set LIVEKIT_URL, LIVEKIT_API_KEY for"),
        ("room --room a", {"LIVEKIT_URL": "localhost:7880"}, "LIVEKIT_URL must look like ws://"),
        ("room --room a", {"LIVEKIT_URL": "ws://localhost:port"}, "LIVEKIT_URL must look like ws://"),
        ("room --room=", {}, "--room is empty"),
        ("room --room a --agent-name desk", {}, "--agent-name goes with --invite"),
        ("worker --max-calls 0", {}, "--max-calls must be above 0"),
        ("worker --host 0.0.0.0", {"SAYSO_TOKEN": ""}, "Set SAYSO_TOKEN"),
        ("worker --transfer-to 911", {}, "--transfer-to takes +15550100123 or sip:"),
        ("sip setup", {}, "Give the number that people call"),
        ("sip setup --number 555", {}, "'555' is not a phone number"),
        ("sip setup --number +15550100002 --allow-peer carrier", {}, "--allow-peer takes an address"),
        ("sip setup --number +15550100002 --dial-to +15550100123", {}, "need both --provider and --dial-to"),
        ("sip setup --number +15550100002", {"SIP_PASSWORD": "x"}, "Set both SIP_USERNAME and SIP_PASSWORD"),
        ("sip dial", {}, "--to"),
    ],
)
def test_bad_input_is_named(sayso, command, changes, message):
    assert message in sayso(command, **changes)


def test_an_unreachable_server(sayso):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        url = f"ws://127.0.0.1:{closed.getsockname()[1]}"
        assert sayso("worker", LIVEKIT_URL=url).startswith(f"sayso: Cannot reach LiveKit at {url}")


@pytest.mark.parametrize("status", [200, 404])
def test_a_server_that_is_not_livekit(sayso, status):
    with http_server(lambda request: (status, {}, b"<html>")) as url:
        assert "Is LIVEKIT_URL a LiveKit server?" in sayso("room --room a", LIVEKIT_URL=url)


def test_an_invitation_admits_one_person_to_one_room_and_nothing_more(sayso):
    claims = api.TokenVerifier("sayso", SECRET).verify(sayso("room --room shop --invite ann").strip())
    assert (claims.identity, claims.video.room, claims.video.room_join) == ("ann", "shop", True)
    assert not (claims.video.room_admin or claims.video.room_create or claims.video.agent)


@pytest.mark.livekit
@pytest.mark.parametrize("command", ["room --room a", "worker", "sip setup --number +15550100002"])
def test_a_wrong_secret(stack, sayso, command):
    assert "refused the key. Check LIVEKIT_API_KEY, LIVEKIT_API_SECRET" in sayso(command)
