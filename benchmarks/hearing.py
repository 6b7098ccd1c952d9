"""Word error rate of Sayso's listening against faster-whisper's own, on its full 30 s window.

    uv run benchmarks/hearing.py FOLDER...

Each folder has a manifest.jsonl of {"audio": ..., "text": ...}. A clip without a text is noise.
"""

import json
import sys
import time
from pathlib import Path
from statistics import median

from faster_whisper import WhisperModel
from rapidfuzz.distance import Levenshtein

from sayso.conversation.vocabulary import vocabulary
from sayso.cores import THREADS
from sayso.models import DEFAULTS, stt_path
from sayso.speech.vad import Audio
from sayso.speech.whisper import Whisper
from sayso.toolbox import Toolbox
from sayso.transports.file import read_audio
from sayso.values import Sentence
from sayso_tools import TOOLS


def main(folders: list[Path]) -> None:
    weights, hint = stt_path(DEFAULTS["stt"]), vocabulary(Toolbox(TOOLS).tools)
    ours, stock = Whisper(weights), WhisperModel(str(weights), cpu_threads=THREADS)

    def full_window(samples: Audio) -> str:
        segments, _ = stock.transcribe(samples, language="en", beam_size=1, temperature=0, without_timestamps=True)
        return "".join(segment.text for segment in segments)

    ways = {"Sayso": lambda samples: ours.transcribe_recording(samples, "en", hint), "full window": full_window}
    print("| Recordings | Decoder | Clips | With words | Word error rate | Median time |\n|---|---|---|---|---|---|")
    for folder in folders:
        clips = [json.loads(line) for line in (folder / "manifest.jsonl").read_text("utf-8").splitlines()]
        truths = [Sentence(clip.get("text", "")).keys for clip in clips]
        for name, transcribe in ways.items():
            heard, times = [], []
            for clip in clips:
                samples, started = read_audio(folder / clip["audio"]), time.monotonic()
                heard.append(Sentence(transcribe(samples)).keys)
                times.append(time.monotonic() - started)
            words = sum(map(len, truths))
            rate = f"{sum(map(Levenshtein.distance, truths, heard)) / words:.1%}" if words else ""
            print(
                f"| {folder.name} | {name} | {len(clips)} | {sum(map(bool, heard))} | {rate} | {median(times):.2f} s |"
            )


if __name__ == "__main__":
    main([Path(name) for name in sys.argv[1:]])
