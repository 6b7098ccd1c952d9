"""From a catalogue name, a hub name or a path to a model that its runtime can load."""

import hashlib
import re
from collections.abc import Callable
from pathlib import Path

from sayso.errors import SaysoError
from sayso.models import hub
from sayso.models.catalogue import DEFAULTS, Entry, catalogue
from sayso.models.store import build_once, damaged, place

Convert = Callable[[Path, Path], None]
PIPER_NAME = re.compile(r"[a-z]{2,3}_[A-Z]{2}-\w+-\w+")
HUB_NAME = re.compile(r"(?P<repo>\w[\w.-]*/\w[\w.-]*)(?::(?P<file>.+))?")
FILE_ENDINGS = (".gguf", ".onnx", ".bin", ".safetensors")


def stt_path(name: str) -> Path:
    """A folder with a CTranslate2 Whisper."""

    def convert(source: Path, folder: Path) -> None:
        from sayso.models.whisper_to_ct2 import convert

        convert(source, folder)

    def ready_made(files: list[str]) -> list[str]:
        return [file for file in files if file.endswith((".bin", ".json", ".txt"))] if "model.bin" in files else []

    path = Path(name).expanduser()
    if not path.exists():
        return _from_hub(_entry("stt", name), ready_made, convert)
    return path if (path / "model.bin").exists() else _from_folder("stt", path, convert)


def llm_path(name: str) -> Path:
    """The default model's folder, or a GGUF file. `owner/repo:TEXT` picks the file whose name holds TEXT."""

    def convert_default(source: Path, folder: Path) -> None:
        from sayso.models.smollm3_to_openvino import convert

        convert(source, folder)

    def convert(source: Path, folder: Path) -> None:
        from sayso.models.llama_to_gguf import convert

        convert(source, folder / "model.gguf")

    def ready_made(files: list[str]) -> list[str]:
        found = [file for file in files if file.endswith(".gguf") and "mmproj" not in file]
        wanted = name.partition(":")[2]
        chosen = [file for file in found if (wanted or "q4_k_m").lower() in file.lower()]
        if found and not chosen and (wanted or len(found) > 1):
            raise SaysoError(f"Name one file as owner/repo:FILE. {name} has: {', '.join(found)}")
        return chosen or found

    path = Path(name).expanduser()
    if not path.exists():
        entry = _entry("llm", name)
        if entry.name == DEFAULTS["llm"]:  # the heads are fitted to these very weights
            return _from_hub(entry, lambda files: [], convert_default)
        path = _from_hub(entry, ready_made, convert)
    elif path.is_dir() and not any(path.glob("*.gguf")):
        path = _from_folder("llm", path, convert)
    return min(path.glob("*.gguf")) if path.is_dir() else path


def voice_path(name: str) -> Path:
    """A Piper voice's .onnx file, with its .onnx.json beside it."""

    def ready_made(files: list[str]) -> list[str]:
        wanted = f"/{name}.onnx" if PIPER_NAME.fullmatch(name) else name.partition(":")[2]
        found = [file for file in files if file.endswith(".onnx") and wanted in file]
        if not found:
            raise SaysoError(f"The hub lists no voice {name}. Give --voice a name like {DEFAULTS['voice']}, or a path.")
        if len(found) != 1:
            raise SaysoError(f"{len(found)} voices match {name}. Give a name like {DEFAULTS['voice']}, or a path.")
        return [found[0], found[0] + ".json"]

    path = Path(name).expanduser()
    if not path.exists():
        path = _from_hub(_entry("voice", name), ready_made)
    path = min(path.glob("*.onnx"), default=path) if path.is_dir() else path
    if not Path(f"{path}.json").exists():
        raise SaysoError(f"{path} is not a Piper voice: that is an .onnx file with its .onnx.json beside it.")
    return path


def voice_halves(file: Path) -> Path:
    """A folder with that voice's encoder.onnx and decoder.onnx."""

    def build(_: Path, folder: Path) -> None:
        from sayso.models.piper_to_halves import convert

        try:
            convert(file, folder)
        except ValueError as error:
            raise damaged(file, "a Piper voice") from error

    with file.open("rb") as weights:
        version = hashlib.file_digest(weights, "sha256").hexdigest()[:16]
    return build_once(place("voice", f"halves-{version}"), build)


def embedder_path(name: str = DEFAULTS["embedder"]) -> Path:
    """A folder with a sentence encoder in ONNX and its tokenizer."""
    return _from_hub(_entry("embedder", name), lambda files: ["onnx/model_quantized.onnx", "tokenizer.json"])


def is_cached(kind: str, name: str) -> bool:
    return Path(name).expanduser().exists() or place(kind, _entry(kind, name).name).exists()


def _entry(kind: str, name: str) -> Entry:
    known = [entry for entry in catalogue() if entry.kind == kind]
    if kind == "voice" and PIPER_NAME.fullmatch(name):
        return next((entry for entry in known if entry.name == name), Entry(kind, name, known[0].repo))
    for entry in known:
        if name.lower() in (entry.name.lower(), entry.repo.lower()):
            return entry
    if (match := HUB_NAME.fullmatch(name)) and not match["repo"].endswith(FILE_ENDINGS):
        return Entry(kind, name, match["repo"])
    names = ", ".join(entry.name for entry in known)
    raise SaysoError(f"--{kind} {name} is not a file, a hub name (owner/repo) or one of: {names}.")


def _from_hub(entry: Entry, ready_made: Callable[[list[str]], list[str]], convert: Convert | None = None) -> Path:
    def build(downloads: Path, folder: Path) -> None:
        files = hub.list_files(entry)
        if chosen := ready_made(files):
            for file in hub.download(entry, chosen, downloads):
                file.rename(folder / file.name)
        elif convert and any(file.endswith(".safetensors") for file in files):
            wanted = [file for file in files if "/" not in file and file.endswith((".json", ".jinja", ".safetensors"))]
            hub.download(entry, wanted, downloads)
            _convert(convert, downloads, folder, entry.name)
        else:
            raise SaysoError(f"{entry.repo} holds no weights that --{entry.kind} can load.")

    return build_once(place(entry.kind, entry.name), build)


def _from_folder(kind: str, source: Path, convert: Convert) -> Path:
    weights = sorted(source.resolve().glob("*.safetensors"))
    if not weights:
        raise SaysoError(f"{source} holds no weights that --{kind} can load.")
    # Retrained weights at the same path must be converted again.
    version = hashlib.sha256(repr([(file, file.stat().st_mtime_ns) for file in weights]).encode()).hexdigest()[:12]
    target = place(kind, f"{source.resolve().name}-{version}")
    return build_once(target, lambda _, folder: _convert(convert, source, folder, str(source)))


def _convert(convert: Convert, source: Path, folder: Path, name: str) -> None:
    try:
        convert(source, folder)
    except (KeyError, ValueError, FileNotFoundError) as error:
        raise SaysoError(f"Cannot convert {name}: {type(error).__name__}: {error}") from error
