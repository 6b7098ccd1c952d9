import asyncio
import shutil
from contextlib import AsyncExitStack
from types import SimpleNamespace

import aiohttp
import numpy as np
import pytest
from phones import Asterisk, Twilio
from playwright.async_api import async_playwright
from prometheus_client.parser import text_string_to_metric_families

from sayso.service import call
from sayso.service.server import serve
from sayso.service.settings import Settings
from sayso.toolbox import Tool
from sounds import tone, until, utter


class Puppet:
    """Stands in for a conversation. It keeps what it hears, and does what the test tells it to."""

    def __init__(self, agent, line, on_event, greeting):
        self.line, self.emit, self.greeting = line, on_event, greeting
        self.texts, self.said, self.frames = [], [], []
        self.over = False
        self._orders = asyncio.Queue()
        line.on_text = self.texts.append

    @property
    def heard(self):
        return np.concatenate([np.zeros(0, np.int16), *self.frames])

    async def run(self):
        async with asyncio.TaskGroup() as tasks:
            obeying = tasks.create_task(self._obey())
            async for frame in self.line.input:
                self.frames.append(np.array(frame.data))
            obeying.cancel()
        self.over = True

    def say(self, text):
        self.said.append(text)
        self._orders.put_nowait(lambda: utter(self.line.output, tone(0.2, 22050), 22050))

    def hang_up(self):
        self._orders.put_nowait(self.line.output.wait_for_playout)
        self._orders.put_nowait(self.line.hang_up)

    def crash(self):
        self._orders.put_nowait(lambda: int("what the caller said"))

    async def _obey(self):
        while True:
            await (await self._orders.get())()


class Rig:
    """A running server whose conversations are puppets, and ways to reach it."""

    def __init__(self, server, puppets, stack, http):
        self.server, self.puppets, self.http, self._stack = server, puppets, http, stack
        self.url = f"http://127.0.0.1:{server.port}"

    async def answered(self, dialling):
        count = len(self.puppets)
        caller = await dialling
        await until(lambda: len(self.puppets) > count)
        return caller, self.puppets[count]

    def asterisk(self, **options):
        phone = Asterisk(**options)
        self._stack.push_async_callback(phone.drop)
        return phone.dial(self.server.audiosocket_port)

    def twilio(self, **options):
        phone = Twilio(self.server.port, self.server.board.settings.public_url, **options)
        self._stack.push_async_callback(phone.drop)
        return phone

    async def call(self, transport, **options):
        return await self.answered(self.twilio(**options).dial() if transport == "twilio" else self.asterisk(**options))

    async def status(self, path, **headers):
        async with self.http.get(self.url + path, headers=headers) as response:
            return response.status

    async def metric(self, name, **labels):
        async with self.http.get(f"{self.url}/metrics") as response:
            families = text_string_to_metric_families(await response.text())
        return sum(s.value for family in families for s in family.samples if (s.name, s.labels) == (name, labels))

    async def idle(self):
        await until(lambda: self.server.board.calls == 0)


@pytest.fixture
async def start(monkeypatch):
    puppets = []

    def conversation(*arguments, **options):
        puppets.append(Puppet(*arguments, **options))
        return puppets[-1]

    monkeypatch.setattr(call, "Conversation", conversation)
    weather = Tool("get_weather", "Get the <b>weather</b>.", {"properties": {"location": {}}}, run=None)
    agent = SimpleNamespace(tools=[weather], greeting=None, language="en")
    async with AsyncExitStack() as stack:

        async def start(**settings):
            server = await stack.enter_async_context(
                serve(agent, Settings(**{"port": 0, "audiosocket": 0, **settings}))
            )
            return Rig(server, puppets, stack, await stack.enter_async_context(aiohttp.ClientSession()))

        yield start


@pytest.fixture
async def browse():
    """Opens a page in Chromium. `microphone` is a WAV file that plays once; without it, permission is denied."""
    chromium = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
    if not chromium:
        pytest.skip("needs chromium")
    problems = []
    async with async_playwright() as playwright, AsyncExitStack() as stack:

        async def browse(url, microphone=None, width=1100):
            flags = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
            flags += ["--disable-sync", "--use-fake-device-for-media-stream"]
            if microphone:
                flags += ["--use-fake-ui-for-media-stream", f"--use-file-for-fake-audio-capture={microphone}%noloop"]
            else:
                flags += ["--deny-permission-prompts"]
            browser = await playwright.chromium.launch(executable_path=chromium, args=flags)
            stack.push_async_callback(browser.close)
            page = await browser.new_page(viewport={"width": width, "height": 700})
            home = url.partition("?")[0]
            page.on("pageerror", problems.append)
            page.on("request", lambda request: request.url.startswith(home) or problems.append(request.url))
            await page.goto(url)
            return page

        yield browse
    assert problems == []
