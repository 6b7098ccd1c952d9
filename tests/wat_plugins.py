"""Test plugins, written in WebAssembly's text format so that the tests need no compiler."""

import json

from wasmtime import wat2wasm

PRELUDE = """
(import "extism:host/env" "alloc" (func $alloc (param i64) (result i64)))
(import "extism:host/env" "length" (func $length (param i64) (result i64)))
(import "extism:host/env" "store_u8" (func $store (param i64 i32)))
(import "extism:host/env" "input_offset" (func $input (result i64)))
(import "extism:host/env" "output_set" (func $output (param i64 i64)))
(import "extism:host/env" "error_set" (func $error (param i64)))
(import "extism:host/env" "config_get" (func $config (param i64) (result i64)))
(import "extism:host/env" "var_get" (func $var_get (param i64) (result i64)))
(import "extism:host/env" "var_set" (func $var_set (param i64 i64)))
(import "extism:host/env" "http_request" (func $http (param i64 i64) (result i64)))
(import "extism:host/env" "http_status_code" (func $status (result i32)))
(memory (export "memory") 1)
(func $copy (param $at i32) (param $size i32) (result i64) (local $block i64)
  (local.set $block (call $alloc (i64.extend_i32_u (local.get $size))))
  (loop $next (if (local.get $size) (then
    (local.set $size (i32.sub (local.get $size) (i32.const 1)))
    (call $store (i64.add (local.get $block) (i64.extend_i32_u (local.get $size)))
                 (i32.load8_u (i32.add (local.get $at) (local.get $size))))
    (br $next))))
  (local.get $block))
(func $reply (param $block i64) (call $output (local.get $block) (call $length (local.get $block))))
(func $reply_digit (param $digit i32)
  (i32.store8 (i32.const 0) (i32.add (i32.const 48) (local.get $digit)))
  (call $reply (call $copy (i32.const 0) (i32.const 1))))
"""
ECHO = "(call $reply (call $input))"


def wasi(name, parameters):
    return f'(import "wasi_snapshot_preview1" "{name}" (func ${name} (param {parameters}) (result i32)))'


def text(value):
    """An expression for a block of Extism memory that holds the text, or the JSON, given."""
    data = (value if isinstance(value, str) else json.dumps(value)).encode()
    stores = " ".join(f"(i32.store8 (i32.const {at}) (i32.const {byte}))" for at, byte in enumerate(data))
    return f"(block (result i64) {stores} (call $copy (i32.const 0) (i32.const {len(data)})))"


def says(value):
    return f"(call $reply {text(value)})"


def build(folder, exports, *, imports="", extra="", manifest=None):
    """Write plugin.wasm, whose exports are {name: instructions}, and give its path."""
    functions = "\n".join(
        f'(func (export "{name}") (result i32) {body} (i32.const 0))' for name, body in exports.items()
    )
    path = folder / "plugin.wasm"
    path.write_bytes(wat2wasm(f"(module {imports} {PRELUDE} {extra} {functions})"))
    if manifest is not None:
        path.with_suffix(".toml").write_bytes(manifest if isinstance(manifest, bytes) else manifest.encode())
    return path
