"""Finding and opening sound devices through PortAudio."""

from collections.abc import Callable
from itertools import product
from typing import Any, Literal

from sayso.errors import SaysoError
from sayso.transports.audio import FRAME

Kind = Literal["input", "output"]

BUFFER = 0.06  # seconds held by the device, so that a callback may wait its turn for the interpreter
NAMES = {"input": "microphone", "output": "speaker"}


def portaudio() -> Any:
    """The `sounddevice` module, which cannot be imported without the system's PortAudio library."""
    try:
        import sounddevice
    except OSError as error:
        raise SaysoError(
            "The microphone needs the PortAudio library. Install it with `sudo apt install libportaudio2` "
            "(Debian, Ubuntu), `sudo dnf install portaudio` (Fedora) or `sudo pacman -S portaudio` (Arch). "
            "`sayso serve` lets you talk in a browser without it."
        ) from error
    return sounddevice


def list_devices() -> str:
    devices = str(portaudio().query_devices())
    if not devices:
        return "No sound devices were found. `sayso serve` lets you talk in a browser on another machine."
    return f"Sound devices (> default input, < default output, * both):\n{devices}"


def open_stream(kind: Kind, device: str | None, callback: Callable[..., None]) -> Any:
    """A stream, not yet started, in a format that the device accepts. `device` is a number or part of a name."""
    sounddevice = portaudio()
    chosen = int(device) if device and device.isdecimal() else device
    open_as = sounddevice.InputStream if kind == "input" else sounddevice.OutputStream
    try:
        info = sounddevice.query_devices(chosen, kind)
    except (ValueError, OverflowError, sounddevice.PortAudioError) as error:
        raise _unusable(kind, device, error if device else "there is none") from error
    rates = dict.fromkeys([int(info["default_samplerate"]), 48000, 44100, 16000])
    refusals = []
    for rate, channels in product(rates, dict.fromkeys([1, 2, info[f"max_{kind}_channels"]])):
        try:
            return open_as(
                device=chosen,
                samplerate=rate,
                channels=channels,
                dtype="int16",
                blocksize=round(rate * FRAME),
                latency=BUFFER,
                callback=callback,
            )
        except sounddevice.PortAudioError as error:
            refusals.append(error)
    raise _unusable(kind, device, refusals[0])


def _unusable(kind: Kind, device: str | None, cause: object) -> SaysoError:
    which = f"{NAMES[kind]} {device!r}" if device else f"default {NAMES[kind]}"
    return SaysoError(f"Cannot open the {which}: {cause}. Choose one with --{kind}-device.\n{list_devices()}")
