import numpy as np
import pytest

from sayso.transports.echo import EchoCanceller
from sounds import audible, babble, rms

RATE = 16000
AGENT = babble(6, RATE, seed=1)


def echo(delay, decibels):
    return np.pad(AGENT, (round(delay * RATE), 0))[: len(AGENT)] * 10 ** (decibels / 20)


def caller(at):
    return np.pad(babble(1.5, RATE, seed=2), (round(at * RATE), len(AGENT)))[: len(AGENT)]


def cleaned(microphone, agent=AGENT):
    canceller, frames = EchoCanceller(RATE), []
    for played, heard in zip(agent.reshape(-1, 320), microphone.astype(np.int16).reshape(-1, 320), strict=True):
        canceller.played(played)
        frames.append(canceller.clean(heard))
    return np.concatenate(frames)


@pytest.mark.parametrize(("delay", "decibels"), [(0.12, -12), (0.3, -18), (0.04, -3)])
def test_the_agents_own_voice_is_removed(delay, decibels):
    assert len(audible(echo(delay, decibels), RATE)) > 3 * RATE
    assert len(audible(cleaned(echo(delay, decibels)), RATE)) <= 0.06 * RATE


def test_a_caller_is_heard_over_the_echo():
    assert rms(cleaned(echo(0.12, -12) + caller(at=4))) > 0.5 * rms(caller(at=4))


@pytest.mark.parametrize(("at", "untouched_from"), [(0, 0.5), (4, 4)])
def test_without_echo_a_caller_who_talks_over_the_agent_is_left_alone(at, untouched_from):
    start = round(untouched_from * RATE)
    np.testing.assert_array_equal(cleaned(caller(at))[start:], caller(at)[start:])


def test_the_echo_is_still_removed_after_a_long_silence():
    agent = np.concatenate([AGENT, np.zeros(8 * RATE, np.int16), AGENT])
    microphone = np.pad(agent, (4800, 0))[: len(agent)] // 8
    assert len(audible(cleaned(microphone, agent), RATE)) <= 0.06 * RATE


def test_an_echo_whose_delay_jumps_stays_removed():
    jumping = np.where(np.arange(len(AGENT)) < 4 * RATE, echo(0.3, -12), echo(0.34, -12))
    assert len(audible(cleaned(jumping), RATE)) <= 0.06 * RATE


def test_an_echo_that_starts_mid_call_is_found():
    speakerphone = echo(0.12, -12) * (np.arange(len(AGENT)) > 3 * RATE)
    assert len(audible(cleaned(speakerphone), RATE)) <= 0.3 * RATE
