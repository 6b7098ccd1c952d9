"""Seeded random input for each reader in the toolbox: it gives the right value or a clear error, and nothing else."""

import json
import random
from contextlib import suppress

import jsonschema
import pytest
import wasmtime

from sayso import SaysoError
from sayso.toolbox.arguments import checked
from sayso.toolbox.docstrings import read_docstring
from sayso.toolbox.schema import foreign_schema
from sayso.toolbox.wasm.binary import read_interface
from sayso.toolbox.wasm.manifest import read_manifest
from sayso_tools import GREETINGS

UNITS = GREETINGS.parents[1] / "units" / "units.toml"


@pytest.fixture
def rng():
    return random.Random(7)


def damaged(rng, data):
    data = bytearray(data)
    for _ in range(rng.randint(1, 3)):
        at, size = rng.randrange(len(data)), rng.randint(0, 3)
        data[at : at + size] = rng.choice([b"", rng.randbytes(size), rng.choice(data).to_bytes()])
    return bytes(data)


def random_module(rng):
    def signature():
        kinds = ["i32", "i64", "f32", "f64"]
        return f"(param {' '.join(rng.choices(kinds, k=rng.randint(0, 3)))}) (result {rng.choice(['', *kinds])})"

    others = ["(memory 1)", "(memory 1 300)", "(table 2 funcref)", "(global (mut i64))", "(tag)"]
    imports = [
        f'(import "m{n}" "{"é" * rng.randint(0, 90)}" {rng.choice([f"(func {signature()})", rng.choice(others)])})'
        for n in range(rng.randint(0, 8))
    ]
    exports = [
        rng.choice(['(func (export "f{}"))', '(global (export "g{}") i32 (i32.const 0))']).format(n) for n in range(4)
    ]
    return bytes(wasmtime.wat2wasm(f"(module {' '.join(imports + exports)})"))


def test_the_wasm_reader_agrees_with_wasmtime(rng):
    engine = wasmtime.Engine()
    for _ in range(60):
        data = random_module(rng)
        module, interface = wasmtime.Module(engine, data), read_interface(data)
        assert interface.exports == [each.name for each in module.exports if isinstance(each.type, wasmtime.FuncType)]
        assert interface.imports == [
            (
                each.module,
                each.name,
                tuple([str(k).upper() for k in ks] for ks in (each.type.params, each.type.results)),
            )
            for each in module.imports
            if isinstance(each.type, wasmtime.FuncType)
        ]
        for _ in range(40):
            with suppress(ValueError):
                read_interface(damaged(rng, data))


def test_a_damaged_manifest_loads_or_names_itself(rng, tmp_path):
    path = tmp_path / "plugin.toml"
    for _ in range(200):
        path.write_bytes(damaged(rng, UNITS.read_bytes()))
        try:
            read_manifest(path)
        except SaysoError as error:
            assert str(error).startswith(str(path)) and "\n" not in str(error)


def random_schema(rng, depth=0):
    makers = [
        lambda: {"type": rng.choice(["string", "integer", "number", "boolean", ["integer", "null"]])},
        lambda: {"enum": ["a", "B", 1], "title": "Choice"},
        lambda: {"$ref": rng.choice(["#/$defs/word", "#/$defs/word", "#/$defs/word", "#", "#/nowhere"])},
        lambda: {"type": "array", "items": random_schema(rng, depth + 1)},
        lambda: {"anyOf": [random_schema(rng, depth + 1), {"type": "null"}]},
        lambda: {"type": "object", "properties": {"title": random_schema(rng, depth + 1)}},
    ]
    return rng.choice(makers if depth < 2 else makers[:3])()


def random_value(rng):
    value = rng.choice(["a", "b", "1", "1.5", "true", "null", "[1]", "", 1, 1.0, 2.5, True, None])
    return rng.choice([value, value, [value], {"title": value}])


def test_inlining_keeps_a_schemas_meaning_and_checked_arguments_fit_it(rng):
    accepted = 0
    for _ in range(150):
        schema = {"properties": {"title": random_schema(rng)}, "$defs": {"word": {"type": "string", "minLength": 1}}}
        try:
            plain = foreign_schema(schema)
        except ValueError:
            assert '"#"' in json.dumps(schema) or "nowhere" in json.dumps(schema)
            continue
        assert "$" not in json.dumps(plain) and "Choice" not in json.dumps(plain)
        fits = jsonschema.Draft202012Validator(schema).is_valid
        for _ in range(8):
            arguments = {"title": random_value(rng)}
            try:
                mended = checked(arguments, plain)
            except ValueError:
                assert not fits(arguments)
            else:
                accepted += 1
                assert fits(mended) and checked(mended, plain) == mended
                assert mended == arguments or not fits(arguments)
    assert accepted > 200


def test_any_docstring_can_be_read(rng):
    pieces = [
        "Args:",
        "Returns:",
        ":param a:",
        ":param",
        "Parameters\n---",
        "a:",
        "b (int):",
        "@param",
        "word",
        ":",
        ".",
    ]
    for _ in range(400):
        text = "".join(rng.choice(pieces) + rng.choice([" ", "\n", "\n\n", "\n    "]) for _ in range(rng.randint(0, 8)))
        description, notes = read_docstring(text, rng.choice([[], ["a", "b"]]))
        assert "\n" not in description + "".join(notes.values())
