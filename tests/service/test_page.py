"""The page in Chromium, with a puppet in place of the conversation."""

import asyncio

import pytest
from playwright.async_api import expect

from sayso.conversation.events import Called, Finished, Heard, Said, State
from sayso.llm.protocol import Turn
from sayso.toolbox import Call
from sayso.transports.file import write_wav
from sounds import audible, babble, tone, until, utter

MARKUP = '<img src="x" onerror="throw 1">'
expect.set_options(timeout=20_000)


async def test_a_typed_turn_by_keyboard_at_phone_width(start, browse):
    rig = await start(token="a-long-enough-token")
    page = await browse(rig.server.url, width=340)
    for key in "Tab", "Tab", "Tab":
        await page.keyboard.press(key)
    await page.keyboard.type("Weather?")
    _, puppet = await rig.answered(page.keyboard.press("Enter"))
    await until(lambda: puppet.texts == ["Weather?"])

    call = Call("get_weather", {"location": MARKUP}, MARKUP + "x" * 200)
    for event in State("speaking"), Heard(MARKUP), Called(call), Said("It is "), Said(MARKUP):
        puppet.emit(event)
    await expect(page.locator(".reply")).to_have_text(f"It is {MARKUP}")
    puppet.emit(Finished(Turn(MARKUP, [call], "It is", {"listen": 0.3, "think": 0.9, "total": 1.2}, cut_off=True)))
    await expect(page.locator(".timing")).to_have_text("1.20 s to answerlisten 0.30think 0.90")
    await expect(page.locator(".reply.cut-off")).to_have_text("It is")
    await expect(page.locator(".outcome")).to_contain_text(MARKUP)
    await expect(page.locator("#tools")).to_have_text("get_weather(location)Get the <b>weather</b>.")
    listen, think = [(await part.bounding_box())["width"] for part in await page.locator(".bar span").all()]
    assert think / listen == pytest.approx(3, abs=0.1)
    assert await page.locator("main img").count() == 0
    assert await page.evaluate("document.documentElement.scrollWidth") == 340


async def test_sound_goes_both_ways_and_the_goodbye_is_played(start, browse, tmp_path, monkeypatch):
    monkeypatch.setattr("sayso.transports.websocket.MARK_WAIT", 600)
    write_wav(tmp_path / "microphone.wav", babble(30, 48000, seed=1), 48000)
    rig = await start()
    page = await browse(rig.server.url, tmp_path / "microphone.wav")
    _, puppet = await rig.answered(page.click("#talk"))
    await until(lambda: len(audible(puppet.heard, 16000)) > 4000)
    await page.wait_for_function("() => document.getElementById('level').value > 0.2")
    await utter(puppet.line.output, tone(0.5, 22050), 22050)
    puppet.hang_up()
    await rig.idle()  # only once the page's player has reached the mark
    await expect(page.locator("#talk")).to_have_attribute("aria-pressed", "false")
    await expect(page.locator("#notice")).to_be_hidden()


async def test_trouble_is_explained(start, browse):
    rig = await start(max_calls=1)
    page = await browse(rig.server.url)
    notice = page.locator("#notice")
    await page.click("#talk")
    await expect(notice).to_contain_text("microphone is blocked")

    phone, _ = await rig.call("audiosocket")
    await page.fill("#text", "Hello")
    await page.press("#text", "Enter")
    await expect(notice).to_contain_text("Every line is busy")
    await phone.drop()
    await rig.idle()

    await page.route_web_socket("**/socket*", lambda route: asyncio.ensure_future(route.close(code=3000)))
    await page.reload()
    await page.fill("#text", "Hello")
    await page.press("#text", "Enter")
    await expect(notice).to_contain_text("connection to the server was lost")
