"""What a docstring says about a function and its parameters."""

import re
from collections.abc import Iterable

import docstring_parser

_SECTION = re.compile(r"(?:^\s*|(?<=\. ))(?:Args|Arguments|Parameters|Params|Returns|Raises|Examples?):", re.MULTILINE)


def read_docstring(text: str, names: Iterable[str]) -> tuple[str, dict[str, str]]:
    """The description, and a note for each parameter that has one. Google, NumPy, reST and Epydoc styles."""
    try:
        parsed = docstring_parser.parse(text)
    except (docstring_parser.ParseError, IndexError):  # the second, for a line such as ": :"
        return " ".join(text.split()), {}
    notes = {
        name.strip(): param.description
        for param in parsed.params
        for name in param.arg_name.split(",")
        if param.description
    }
    # The parser misses an `Args:` block that is not indented, or is all on one line.
    if heading := _SECTION.search(text):
        block = _SECTION.split(text[heading.end() :])[0]
        label = rf"(?:^|(?<=\s))({'|'.join(map(re.escape, names))})(?: \([^)]*\))?:"
        pieces = re.split(label, block)
        notes = {name: note.strip(" \n,;-") for name, note in zip(pieces[1::2], pieces[2::2], strict=True)} | notes
    description = _SECTION.split(parsed.description or "")[0]
    return " ".join(description.split()), {name: " ".join(note.split()) for name, note in notes.items()}
