"""Reads the text files that users write."""

import json
from pathlib import Path

from sayso.errors import SaysoError


def read_text(path: Path, megabytes: int) -> str:
    """UTF-8 or UTF-16, with or without a byte order mark, with any line ending."""
    try:
        with path.open("rb") as file:
            data = file.read(megabytes * 10**6 + 1)
        if len(data) > megabytes * 10**6:
            raise SaysoError(f"{path} is larger than the limit of {megabytes} MB.")
        return data.decode(json.detect_encoding(data)).replace("\r\n", "\n").replace("\r", "\n")
    except OSError as error:
        raise SaysoError(f"Cannot read {path}: {error.strerror}.") from error
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise SaysoError(f"{path}: line {line} is not UTF-8. Save the file as UTF-8.") from error
