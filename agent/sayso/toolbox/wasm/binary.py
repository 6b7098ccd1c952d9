"""Reads what a WebAssembly module imports and exports, which Extism has no call for."""

import io
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

_TYPES, _IMPORTS, _EXPORTS = 1, 2, 7
_FUNCTION = 0
_NUMBERS = {0x7F: "I32", 0x7E: "I64", 0x7D: "F32", 0x7C: "F64"}


class Import(NamedTuple):
    module: str
    name: str
    signature: tuple[list[str], list[str]] | None  # None unless it takes and returns only numbers


@dataclass(frozen=True)
class Interface:
    imports: list[Import]
    exports: list[str]


class _Reader(io.BytesIO):
    def take(self, count: int) -> bytes:
        if count > len(self.getbuffer()) - self.tell():
            raise ValueError("the file is cut short or damaged")
        return self.read(count)

    def number(self) -> int:
        value = 0
        for shift in range(0, 70, 7):
            byte = self.take(1)[0]
            value |= (byte & 0x7F) << shift
            if byte < 0x80:
                return value
        raise ValueError("the file is damaged")

    def name(self) -> str:
        return self.take(self.number()).decode(errors="replace")

    def value_type(self) -> int:
        kind = self.take(1)[0]
        if kind in (0x63, 0x64):  # a reference, followed by what it refers to
            self.number()
        return kind

    def limits(self) -> None:
        for _ in range(1 + (self.number() & 1)):
            self.number()


def read_interface(data: bytes) -> Interface:
    """The functions that it imports and exports. Raises ValueError, naming what is wrong with the file."""
    if not data:
        raise ValueError("the file is empty")
    if not data.startswith(b"\0asm"):
        raise ValueError(f"it is not WebAssembly (it starts with {data[:16]!r})")
    reader = _Reader(data)
    if reader.take(8)[4:] != b"\1\0\0\0":
        raise ValueError("it is a WebAssembly component, and Extism runs only core modules")
    sections = dict.fromkeys((_TYPES, _IMPORTS, _EXPORTS), b"\0")
    while kind := reader.read(1):
        sections[kind[0]] = reader.take(reader.number())
    signatures = dict(enumerate(_signatures(_Reader(sections[_TYPES]))))
    imports = [Import(module, name, signatures.get(i)) for module, name, i in _imports(_Reader(sections[_IMPORTS]))]
    return Interface(imports, list(_exports(_Reader(sections[_EXPORTS]))))


def _signatures(reader: _Reader) -> Iterator[tuple[list[str], list[str]] | None]:
    for _ in range(reader.number()):
        if reader.take(1) != b"\x60":  # garbage-collected types follow; the runtime copes without our reading them
            return
        takes, gives = ([reader.value_type() for _ in range(reader.number())] for _ in range(2))
        signature = None
        with suppress(KeyError):
            signature = [_NUMBERS[kind] for kind in takes], [_NUMBERS[kind] for kind in gives]
        yield signature


def _imports(reader: _Reader) -> Iterator[tuple[str, str, int]]:
    for _ in range(reader.number()):
        module, name = reader.name(), reader.name()
        match reader.number():
            case 0:
                yield module, name, reader.number()
            case 1:  # a table
                reader.value_type()
                reader.limits()
            case 2:  # a memory
                reader.limits()
            case _:  # a global or a tag
                reader.value_type()
                reader.number()


def _exports(reader: _Reader) -> Iterator[str]:
    for _ in range(reader.number()):
        name, kind, _index = reader.name(), reader.number(), reader.number()
        if kind == _FUNCTION:
            yield name
