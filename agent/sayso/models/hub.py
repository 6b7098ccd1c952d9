"""The only code that talks to the model hub."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from sayso.errors import SaysoError
from sayso.models.catalogue import Entry


def list_files(entry: Entry) -> list[str]:
    from huggingface_hub import model_info

    with _explained(entry):
        return [file.rfilename for file in model_info(entry.repo, revision=entry.revision).siblings or []]


def download(entry: Entry, files: Sequence[str], folder: Path) -> list[Path]:
    from huggingface_hub import hf_hub_download

    print(f"Downloading {entry.name} from {entry.repo}", file=sys.stderr)
    with _explained(entry):
        return [Path(hf_hub_download(entry.repo, file, revision=entry.revision, local_dir=folder)) for file in files]


@contextmanager
def _explained(entry: Entry) -> Iterator[None]:
    try:
        yield
    except Exception as error:  # the hub client passes on its HTTP library's errors, which share no base with its own
        cause = str(error).strip().split("\n")[0] or type(error).__name__
        raise SaysoError(f"Cannot download {entry.name} from the hub ({entry.repo}): {cause}") from error
