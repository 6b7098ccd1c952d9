"""What users build: instructions, tools and a choice of models."""

import asyncio
import copy
import logging
import os
import threading
import time
from typing import TYPE_CHECKING, Self
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from sayso import values
from sayso.conversation.vocabulary import vocabulary
from sayso.dialogue import Dialogue
from sayso.dialogue.transcript import Transcript
from sayso.errors import SaysoError
from sayso.languages import FILES, find_language
from sayso.llm import Model, Turn
from sayso.llm.loading import load_model
from sayso.models import DEFAULTS, stt_path, voice_path
from sayso.toolbox import Context, Source, Tool, Toolbox

if TYPE_CHECKING:
    from sayso.speech.readings import Reading
    from sayso.speech.vad import Audio
    from sayso.speech.voice import Voice
    from sayso.speech.whisper import Whisper

logger = logging.getLogger(__name__)

INSTRUCTIONS = "You are Sayso, a friendly voice assistant."
_loading = {kind: threading.Lock() for kind in ("llm", "speech")}


def _setting(name: str, given: str | os.PathLike[str] | None, default: str = "") -> str:
    return os.fspath(given or os.environ.get(f"SAYSO_{name.upper()}") or default)


class Agent:
    """Options left out come from `SAYSO_*` variables. Models load on first use, once in a process."""

    def __init__(
        self,
        instructions: str | None = None,
        tools: Source = (),
        *,
        greeting: str | None = None,
        llm: str | os.PathLike[str] | Model | None = None,
        llm_url: str | None = None,
        stt: str | os.PathLike[str] | None = None,
        voice: str | os.PathLike[str] | None = None,
        language: str | None = None,
        timezone: str | None = None,
        transcripts: str | os.PathLike[str] | None = None,
    ) -> None:
        self.instructions = _setting("instructions", instructions, INSTRUCTIONS)
        self.toolbox = Toolbox(tools)
        self.greeting = greeting
        self.llm = _setting("llm", llm, DEFAULTS["llm"]) if llm is None or isinstance(llm, str | os.PathLike) else llm
        self.llm_url = _setting("llm_url", llm_url)
        self.stt = _setting("stt", stt, DEFAULTS["stt"])
        self.voice = _setting("voice", voice)  # empty for the language's own
        self.language = _setting("language", language, "en")
        self.timezone = _setting("timezone", timezone)  # empty for this machine's
        self.transcripts = _setting("transcripts", transcripts)
        self._model: Model | None = None
        self._speech: tuple[Whisper, Voice] | None = None
        self._vocabulary = ""
        self._dialogue: Dialogue | None = None

    @property
    def tools(self) -> list[Tool]:
        """Those of plugins and MCP servers are listed once the agent has started."""
        return self.toolbox.tools

    @property
    def briefing(self) -> str:
        """What the model is told."""
        language = find_language(self.language)
        return self.instructions + ("" if language.is_english else f" Always answer in {language.name}.")

    @property
    def zone(self) -> ZoneInfo | None:
        """The time zone that days are counted in, or None for this machine's."""
        try:
            return ZoneInfo(self.timezone) if self.timezone else None
        except (ZoneInfoNotFoundError, ValueError, OSError):  # the name is looked up as a path
            raise SaysoError(
                f"There is no time zone named {self.timezone!r}. Use an IANA name, such as Europe/London."
            ) from None

    @property
    def chosen_voice(self) -> str:
        language = find_language(self.language)
        if voice := self.voice or language.voice:
            return voice
        raise SaysoError(
            f"There is no default voice for {language.name}. Give --voice one whose name starts with "
            f"{language.code}_, from https://huggingface.co/rhasspy/piper-voices."
        )

    async def start(self, *, speech: bool = True) -> None:
        """Load and warm whatever is not ready yet."""
        _ = self.zone  # a wrong name fails now, and not on the first call
        voice = self.chosen_voice if speech and not self._speech else None
        if self.transcripts and not self._model:
            Transcript(self.transcripts).check()
        await self.toolbox.open()
        jobs = [] if self._model else [self._start_model(self.briefing)]
        if voice:
            jobs.append(asyncio.to_thread(self._load_speech, voice))
        for outcome in await asyncio.gather(*jobs, return_exceptions=True):
            if outcome is not None:
                raise outcome

    async def reply(self, text: str) -> Turn:
        """Answer one line of text. Calls to this are the turns of one conversation, until `reset`."""
        await self.start(speech=False)
        self._dialogue = self._dialogue or self.dialogue()
        return await self._dialogue.reply(text)

    async def hear(self, samples: "Audio", dialogue: Dialogue | None = None) -> Turn:
        """Answer a recording at 16 kHz, in the conversation that `reply` holds unless another is given."""
        await self.start()
        started = time.monotonic()
        talk = dialogue or self._dialogue
        text = await asyncio.to_thread(self.transcribe_recording, samples, values.hint(talk.expected) if talk else "")
        listened = time.monotonic() - started
        turn = await (dialogue or self).reply(text)
        turn.timings = {"listen": listened, **turn.timings}
        return turn

    async def reset(self) -> None:
        dialogue, self._dialogue = self._dialogue, None
        if dialogue:
            await dialogue.aclose()

    def dialogue(self, context: Context | None = None) -> Dialogue:
        """A new conversation in text, with a history of its own."""
        context = context or Context()
        context.timezone = context.timezone or self.zone
        dialogue = Dialogue(self.briefing, self.toolbox, self.model, find_language(self.language), context)
        dialogue.transcript = Transcript(self.transcripts) if self.transcripts else None
        return dialogue

    def with_tools(self, tools: Source) -> "Agent":
        """An agent with the same instructions and loaded models, and other tools."""
        other = copy.copy(self)
        other.toolbox, other._dialogue = Toolbox(tools), None
        other._vocabulary = vocabulary(other.tools)
        return other

    @property
    def model(self) -> Model:
        if self._model is None:
            raise SaysoError("The agent has not started: await agent.start() first.")
        return self._model

    @property
    def speaker(self) -> "Voice":
        return self._loaded_speech()[1]

    def read(self, speech: "Audio", expect: str = "") -> "Reading":
        """Blocks. One utterance at 16 kHz, already known to hold speech. `expect` is words that it may well have."""
        return self._loaded_speech()[0].read(speech, find_language(self.language).code, self._hint(expect))

    def transcribe(self, speech: "Audio") -> str:
        return self.read(speech).words

    def transcribe_recording(self, samples: "Audio", expect: str = "") -> str:
        """Blocks. A recording at 16 kHz, of any length."""
        return self._loaded_speech()[0].transcribe_recording(
            samples, find_language(self.language).code, self._hint(expect)
        )

    async def aclose(self) -> None:
        await self.reset()
        await self.toolbox.aclose()
        model, self._model = self._model, None
        if model:
            await model.aclose()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.aclose()

    async def _start_model(self, briefing: str) -> None:
        def load() -> Model:
            with _loading["llm"]:
                return load_model(self.llm, self.llm_url, briefing) if isinstance(self.llm, str) else self.llm

        model = await asyncio.to_thread(load)
        await model.warm(briefing, self.tools)
        self._model = model

    def _load_speech(self, name: str) -> None:
        language = find_language(self.language)
        with _loading["speech"]:
            from sayso.speech.voice import load_voice
            from sayso.speech.whisper import load_whisper

            whisper, voice = load_whisper(stt_path(self.stt)), load_voice(voice_path(name))
            whisper.transcribe(voice.speak_for_whisper(language.say.greeting), language.code)  # the first run is slow
            self._vocabulary, self._speech = vocabulary(self.tools), (whisper, voice)
        if voice.language != language.code:
            better = language.voice or f"one whose name starts with {language.code}_"
            logger.warning("%s does not speak %s. Change --language, or give --voice %s.", name, language.name, better)
        if language.code not in FILES:
            logger.warning("The agent has no phrases of its own in %s, and will use English ones.", language.name)

    def _hint(self, expect: str) -> str:
        return f"{expect}, {self._vocabulary}" if expect else self._vocabulary

    def _loaded_speech(self) -> "tuple[Whisper, Voice]":
        if self._speech is None:
            raise SaysoError("The agent has not started: await agent.start() first.")
        return self._speech
