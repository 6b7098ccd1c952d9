"""Runs a turn with a small embedded model."""

import asyncio
import re
import threading
from collections.abc import AsyncGenerator, Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import replace

from sayso import phrases
from sayso.cores import Work
from sayso.english import form, lexicon
from sayso.english.sentence import NUMBER, Sentence
from sayso.llm.engine import Abandoned, Engine
from sayso.llm.guided.draft import Draft
from sayso.llm.guided.embedder import Embedder
from sayso.llm.guided.gist import gist
from sayso.llm.guided.planner import AGREED, PLAIN, Planner
from sayso.llm.guided.questions import ask_for
from sayso.llm.guided.records import tell_record
from sayso.llm.guided.replies import asked_in_passing, complete, revise
from sayso.llm.guided.requests import split
from sayso.llm.guided.router import Router
from sayso.llm.guided.script import Script, opening
from sayso.llm.guided.wording import Wording
from sayso.llm.scene import Scene, Turn
from sayso.toolbox import Call, Tool

KEPT_ROUTERS = 16
MAX_OFFERED = 6  # tools named in answer to "What can you do?"
ABILITIES = (
    r"what (?:else |all |things )?(?:can you|are you able to) (?:do|help)|how can you help|what can i (?:ask|say)"
)


class GuidedModel:
    """A conversation's memory holds:

    - `rest`: the requests of this turn that are not yet planned
    - `waiting`: a call that lacks a value, which the user has been asked for
    - `unserved`: whether part of this turn asked for something that no tool does
    - `intents`: the model's names for this turn's requests
    """

    def __init__(self, engine: Engine, embedder: Embedder) -> None:
        self._engine = engine
        self._embedder = embedder
        self._wording = Wording(engine, embedder)
        self._opening = opening(engine)
        self._routers: list[Router] = []

    async def warm(self, instructions: str, tools: Sequence[Tool]) -> None:
        def read() -> None:
            self._router(tools).rank(Sentence("Five euros, please."))  # loads the tables that a turn needs
            self._engine.prepare(Work.CALLS, self._opening)
            self._engine.prepare(Work.TALK, self._wording.opening(instructions))

        await asyncio.to_thread(read)

    async def respond(self, scene: Scene) -> AsyncGenerator[Call | str]:
        loop, abandoned = asyncio.get_running_loop(), threading.Event()
        items: asyncio.Queue[Call | str | Exception | None] = asyncio.Queue()

        def think() -> None:
            with suppress(Abandoned, RuntimeError), closing(Script(self._engine, self._opening, abandoned)) as script:
                try:
                    for item in self._respond(scene, script, abandoned):
                        loop.call_soon_threadsafe(items.put_nowait, item)
                    loop.call_soon_threadsafe(items.put_nowait, None)
                except Exception as error:
                    loop.call_soon_threadsafe(items.put_nowait, error)  # RuntimeError if the loop has closed

        # No daemon: a process that exits while llama.cpp computes frees the tables under it, and crashes.
        threading.Thread(target=think, name="think", daemon=False).start()
        try:
            while (item := await items.get()) is not None:
                if isinstance(item, Exception):
                    raise item
                yield item
        finally:
            abandoned.set()

    async def aclose(self) -> None:
        """The model stays loaded for other agents in the process."""

    def _router(self, tools: Sequence[Tool]) -> Router:
        router = next((router for router in self._routers if router.tools is tools), None)
        if router is None:
            router = Router(tools, self._embedder)
            self._routers = [router, *self._routers[: KEPT_ROUTERS - 1]]
        return router

    def _respond(self, scene: Scene, script: Script, abandoned: threading.Event) -> Iterator[Call | str]:
        memory, turn = scene.memory, scene.turn
        memory["intents"] = dict(memory.get("intents", {})) if turn.calls else {}
        router, say = self._router(scene.tools), scene.language.say
        planner = Planner(router, self._embedder, script, scene.today, scene.language, memory["intents"])
        for call in scene.untold:
            card = planner.router.card(call.name)
            if card and not card.changes and card.tool.speak == "auto" and re.fullmatch(NUMBER, call.result or ""):
                yield say.answer_is.format(call.result) + " "
            elif card and card.tool.speak == "auto" and (told := _tell_by_rule(scene, call, self._embedder)):
                yield told + " "
            else:
                yield from self._wording.tell(scene, call, abandoned)
        if not scene.tools and turn.calls:
            return
        said, waited = Sentence(turn.transcript), None
        said = said if "waiting" in memory else gist(said, router, self._embedder)
        drafts: list[Draft] = []
        if not turn.calls:
            waited, memory["unserved"] = memory.pop("waiting", None), False
            drafts = self._carry_on(planner, scene, said, waited)
            if not (drafts and waited):
                memory["rest"] = [] if drafts or not said.words else split(planner, said)
        elif any(call.error for call in turn.calls):
            memory["rest"] = []  # later steps may rest on the one that failed

        called = False
        for draft in self._drafts(planner, scene, drafts):
            draft.drop_out_of_range()
            if draft.missing:
                memory.setdefault("waiting", draft)
            else:
                called = True
                # The rules that tell an order from a question or a refusal are English ones.
                doubtful = draft.card.changes and (draft.implied or not scene.language.is_english)
                yield from (replace(draft.call(), doubtful=doubtful) for _ in range(draft.times))
        script.close()
        if called:
            return
        if memory.pop("unserved", False) and turn.calls:
            yield say.cannot_rest + " "
        if "waiting" in memory:
            yield ask_for(memory["waiting"], scene.language)
        elif not turn.calls:
            fixed = self._fixed_answer(planner, said, bool(waited))
            yield from [fixed] if fixed else self._wording.talk(scene, said, abandoned)

    def _carry_on(self, planner: Planner, scene: Scene, said: Sentence, waiting: Draft | None) -> list[Draft]:
        """Drafts, if this answers our question or varies the last request."""
        if not said.words or form.is_refusal(said):
            return []
        if waiting:
            if scene.language.is_no(said) and waiting.missing[0].kind != "flag":
                return []
            draft = complete(planner, waiting, said)
            return [draft] if draft else []
        if asked := asked_in_passing(planner, scene.history, said):
            return [asked]
        since = _since_last_calls(scene.history)
        return revise(planner, said, since[0]) if since and form.is_follow_up(said) else []

    def _drafts(self, planner: Planner, scene: Scene, ready: list[Draft]) -> Iterator[Draft]:
        """Drafts for as many requests as can go ahead without the results of the others."""
        memory, turn = scene.memory, scene.turn
        yield from ready
        started = bool(ready)
        while memory.get("rest") and "waiting" not in memory:
            request, *rest = memory["rest"]
            if isinstance(request, Draft):  # it was waiting for a look-up
                if started:
                    return
                drafts = list(
                    planner.fill(replace(request, values=dict(request.values), used=set(request.used)), [turn])
                )
            else:
                refers = form.refers_back(request)
                if started and (refers or form.is_next_step(request)):
                    return
                since = _since_last_calls(scene.history) if refers else []
                least = PLAIN if turn.calls or started or rest else AGREED  # as a part, it has shown itself already
                drafts = list(planner.plan(request, [turn] if turn.calls else since, least))
                if started and any(draft.missing for draft in drafts):
                    return
                memory["unserved"] = memory.get("unserved") or _leaves_an_order(request, drafts)
            # A later step that comes to the same call as an earlier one was only talking about it.
            made = [(call.name, call.arguments) for call in turn.calls]
            drafts = [draft for draft in drafts if (draft.card.tool.name, draft.call().arguments) not in made]
            # A look-up with a step of its own to follow was the whole request.
            stands_alone = bool(rest) and isinstance(rest[0], Sentence) and form.refers_back(rest[0])
            waiting = [draft.then for draft in drafts if draft.then and (draft.then.values or not stands_alone)]
            memory["rest"] = waiting + rest
            started = started or bool(drafts)
            yield from drafts

    def _fixed_answer(self, planner: Planner, said: Sentence, waited: bool) -> str | None:
        say = planner.language.say
        if form.is_refusal(said) and said.keys[:1] != ["i"]:
            return say.not_done
        if planner.language.is_no(said) and waited:
            return say.okay
        if said.has(ABILITIES) and (cards := planner.router.cards):
            offers = [(card.purpose or card.title).split(". ")[0].rstrip(".") for card in cards[:MAX_OFFERED]]
            offers = [offer[:1].lower() + offer[1:] for offer in offers] + ["more"] * (len(cards) > MAX_OFFERED)
            return f"I can {phrases.series(offers)}."
        wants_change = {form.verb(said), planner.intents.get(said.text, "").partition(" ")[0]} & (
            lexicon.CHANGING_VERBS - {"make", "write"}
        )
        orders = wants_change and form.is_request(said) and not form.is_question(said)
        return say.cannot if orders or said.has("^(?:please )?let(?! me| us)") else None


def _tell_by_rule(scene: Scene, call: Call, embedder: Embedder) -> str | None:
    return tell_record(call, scene.turn.transcript, embedder) if scene.language.is_english else None


def _since_last_calls(history: Sequence[Turn]) -> list[Turn]:
    """The last turn with calls and any after it, if it is one of the last two."""
    recent = list(history)[-2:]
    return next((recent[at:] for at in reversed(range(len(recent))) if recent[at].calls or recent[at].proposed), [])


def _leaves_an_order(request: Sentence, drafts: Sequence[Draft]) -> bool:
    """Whether a part of the request orders something that no draft took a word from."""
    if form.is_refusal(request) or any(draft.said is not request for draft in drafts):
        return False
    drafts = [*drafts, *(draft.then for draft in drafts if draft.then)]
    used = {index for draft in drafts for index in draft.used}
    own = {word for draft in drafts for word in draft.card.words}
    leads = ((form.lead(request.keys[span.start : span.stop])[:1], span) for span in form.split_requests(request))
    return any(set(verb) & (lexicon.CHANGING_VERBS - own) and used.isdisjoint(span) for verb, span in leads)
