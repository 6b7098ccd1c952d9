import asyncio
import socket
import time

import numpy as np
import pytest

from sounds import audible, pitch, tone, until, utter


async def test_frames_are_paced_from_the_start_without_waiting_for_the_caller(start):
    rig = await start()
    began = time.monotonic()
    phone, puppet = await rig.call("audiosocket", muted=True)
    await until(lambda: len(phone.messages) > 5)
    await utter(puppet.line.output, tone(1, 22050), 22050, pieces=30)
    await until(lambda: len(audible(phone.received, 8000)) == 8000 and not phone.received[-160:].any())
    assert {(kind, len(payload)) for kind, payload in phone.messages} == {(0x10, 320)}
    assert len(phone.messages) <= (time.monotonic() - began) / 0.02 + 1
    np.testing.assert_allclose(np.trim_zeros(phone.received)[20:-20], tone(1, 8000)[20:-20], atol=20)


async def test_a_caller_past_the_limit_gets_a_busy_tone(start):
    rig = await start(max_calls=1)
    first, _ = await rig.call("audiosocket")
    second = await rig.asterisk()
    await until(lambda: second.ended)
    assert pitch(second.received, 8000) == 425
    assert second.messages[-1] == (0x00, b"")
    assert len(rig.puppets) == 1
    first.send(0x00)
    await rig.idle()
    await rig.call("audiosocket")


async def test_mulaw_labelled_as_linear_gets_a_warning_with_the_fix(start, caplog):
    phone, _ = await (await start()).call("audiosocket", muted=True)
    for _ in range(52):
        phone.send(0x10, b"\xff" * 160)
        await asyncio.sleep(0.02)
    await until(lambda: "c(slin)" in caplog.text)
    assert "bytes a second, not 16000" in caplog.text


@pytest.mark.parametrize(
    ("kind", "payload", "fault"),
    [(0x10, b"odd", "odd number"), (0x47, b"", "type 0x47"), (0x12, bytes(640), "c(slin)"), (0xFF, b"\x01", "error")],
    ids=["odd", "unknown", "wideband", "error"],
)
async def test_a_bad_message_ends_the_call_and_is_named(start, kind, payload, fault):
    phone, puppet = await (await start()).call("audiosocket")
    phone.send(kind, payload)
    await until(lambda: phone.ended)
    assert fault in puppet.line.fault


@pytest.mark.parametrize("opening", [b"", b"GET / HTTP/1.1\r\n\r\n"])
async def test_a_connection_without_a_call_id_takes_no_seat(start, monkeypatch, opening):
    monkeypatch.setattr("sayso.service.server.HANDSHAKE", 0.1)
    rig = await start()
    reader, writer = await asyncio.open_connection("127.0.0.1", rig.server.audiosocket_port)
    writer.write(opening)
    assert await reader.read() == b""
    writer.close()
    assert rig.puppets == []
    assert await rig.metric("sayso_errors_total", kind="protocol") == 1


async def test_only_listed_peers_may_call(start):
    rig = await start(allow_peer=["127.0.0.2"])
    phone = await rig.asterisk()
    await until(lambda: phone.ended)
    assert (phone.messages, rig.puppets) == ([], [])
    await (await start(allow_peer=["127.0.0.0/8"])).call("audiosocket")


async def test_a_peer_that_never_reads_is_dropped(start, monkeypatch):
    async def racing_clock():
        while True:
            yield await asyncio.sleep(0)

    monkeypatch.setattr("sayso.transports.paced.ticks", racing_clock)
    rig = await start()
    with socket.create_connection(("127.0.0.1", rig.server.audiosocket_port)) as deaf:
        deaf.sendall(b"\x01\x00\x10" + bytes(16))
        await until(lambda: rig.puppets and rig.puppets[0].over)
        await rig.idle()
    assert rig.puppets[0].line.fault == "not reading what it is sent"
