"""Sayso's local models and tools inside an ordinary livekit-agents session.

export LIVEKIT_URL=ws://127.0.0.1:7880 LIVEKIT_API_KEY=... LIVEKIT_API_SECRET=...
python examples/livekit_session.py
"""

import asyncio

from livekit import agents
from livekit.agents import inference

import sayso
from sayso import livekit as local


@sayso.tool(effect="read")
def order_status(order_id: int) -> str:
    """Look up where an order is."""
    return f"Order {order_id} is out for delivery."


@sayso.tool(confirm=True, read_back="cancel order {order_id}")
def cancel_order(order_id: int) -> str:
    """Cancel an order."""
    return f"Order {order_id} is cancelled."


@agents.function_tool
async def get_weather(location: str) -> str:
    """Get the weather for a location."""
    return f"It is sunny in {location}."


shop = sayso.Agent("You answer calls for a bike shop.", tools=[order_status, cancel_order])

# With a thread for each job, the models are loaded once.
server = agents.AgentServer(job_executor_type=agents.JobExecutorType.THREAD, host="127.0.0.1")
server.load_fnc = lambda: len(server.active_jobs) / 4  # by default, a processor busy with a reply counts as full


@server.rtc_session()
async def talk(job: agents.JobContext) -> None:
    session = agents.AgentSession[None](
        stt=local.STT(shop),
        llm=local.LLM(shop),
        tts=local.TTS(shop),
        vad=inference.VAD(),
        # LiveKit's defaults for these two can call LiveKit Cloud.
        turn_handling={"turn_detection": "vad", "interruption": {"mode": "vad"}},
    )
    agent = agents.Agent(instructions=shop.instructions, tools=[*local.tools(shop), get_weather])
    await session.start(agent, room=job.room, record=False, session_host=False)


async def main() -> None:
    async with shop:
        await shop.start()
        await server.run()


if __name__ == "__main__":
    asyncio.run(main())
