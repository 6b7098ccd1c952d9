import json
import logging

import pytest

from sayso import Agent, Call, SaysoError, tool
from sayso.errors import LLMError
from sayso.languages import FILES
from sayso.models import DEFAULTS, voice_path
from scripted import Scripted
from sounds import sounds_like
from talking import talking


@pytest.mark.parametrize(
    ("language", "question", "no", "declined", "yes", "done"),
    [
        ("en-GB", "Shall I go ahead?", "No thanks.", "Okay, I won't.", "Yep.", "Done."),
        ("DE", "Soll ich das tun?", "Nein, danke.", "In Ordnung, ich lasse es.", "Ja, bitte.", "Erledigt."),
        ("es", "¿Sigo adelante?", "No, gracias.", "De acuerdo, no lo haré.", "¡Sí, claro!", "Hecho."),
        ("fr", "Je continue?", "Non merci.", "D'accord, je ne le fais pas.", "Oui, s’il vous plaît.", "C'est fait."),
        ("it", "Procedo?", "No, grazie.", "Va bene, non lo faccio.", "Sì, va bene.", "Fatto."),
        ("nl", "Zal ik doorgaan?", "Nee, laat maar.", "Goed, ik doe het niet.", "Ja, graag.", "Gedaan."),
        ("pt_BR", "Posso continuar?", "Não, obrigado.", "Está bem, não vou fazer.", "Sim, pode.", "Feito."),
    ],
)
async def test_a_call_is_confirmed_in_the_callers_language(language, question, no, declined, yes, done):
    ran = []

    @tool(confirm=True)
    def ring():
        ran.append(1)

    async with Agent(tools=[ring], llm=Scripted(lambda text: [[Call("ring", {})]]), language=language) as agent:
        assert (await agent.reply("Ring")).reply.endswith(question)
        assert ((await agent.reply(no)).reply, ran) == (declined, [])
        await agent.reply("Ring")
        assert ((await agent.reply(yes)).reply, ran) == (done, [1])


@pytest.mark.parametrize("language", FILES)
def test_each_language_has_a_voice_of_its_own(language):
    assert Agent(language=language).chosen_voice.startswith(f"{language}_")
    assert Agent(language=language, voice="mine.onnx").chosen_voice == "mine.onnx"


@pytest.mark.parametrize(
    ("language", "message"), [("pl", "no default voice for Polish.*starts with pl_"), ("German", "a code such as")]
)
async def test_a_language_that_cannot_be_spoken_says_what_to_name(language, message):
    with pytest.raises(SaysoError, match=message):
        await Agent(llm=Scripted({}), language=language).start()


@pytest.mark.models
async def test_a_voice_of_another_language_is_pointed_out(caplog):
    with caplog.at_level(logging.WARNING):
        await Agent(llm=Scripted({}), language="de", voice=DEFAULTS["voice"]).start()
    assert "does not speak German" in caplog.text
    assert "--voice de_DE-thorsten-medium" in caplog.text


@pytest.mark.models
@pytest.mark.flaky(reruns=2)
async def test_a_conversation_in_german(tmp_path):
    """Both sides are English voices that are given German phonemes."""
    from sayso.cli.demo import CALLER
    from sayso.speech.voice import Voice

    def in_german(name):
        source, file = voice_path(name), tmp_path / f"{name}.onnx"
        config = json.loads(source.with_suffix(".onnx.json").read_bytes())
        file.symlink_to(source)
        file.with_suffix(".onnx.json").write_text(json.dumps(config | {"espeak": {"voice": "de"}}))
        return file

    speech = Voice(in_german(CALLER), steady=True).speak_for_whisper("Wie ist das Wetter in Berlin?")
    model = Scripted(lambda text: [[LLMError("down")]])
    async with talking(Agent(llm=model, language="de", voice=in_german(DEFAULTS["voice"]))) as call:
        turn, answer = await call.ask(speech)
    assert sounds_like(turn.transcript, "Wie ist das Wetter in Berlin?")
    assert model.requests[0].instructions.endswith("Always answer in German.")
    assert (turn.reply, bool(answer.latency)) == ("Ich kann gerade leider nicht antworten.", True)


@pytest.mark.models
async def test_the_default_model_takes_requests_in_german():
    @tool(confirm=True)
    def start_timer(minutes: int):
        """Start a timer."""

    def get_weather(city: str):
        """Get the weather in a city."""
        return f"In {city} sind es 21 Grad."

    async with Agent(tools=[start_timer, get_weather], language="de") as agent:
        assert (await agent.reply("Wie ist das Wetter in Berlin?")).reply == "In Berlin sind es 21 Grad."
        turn = await agent.reply("Stell einen Timer auf 5 Minuten.")
        assert (turn.calls, turn.reply[-17:]) == ([], "Soll ich das tun?")
        assert (await agent.reply("Ja.")).calls[0].arguments == {"minutes": 5}
