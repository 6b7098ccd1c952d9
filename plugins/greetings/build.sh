#!/bin/sh
# Needs Rust and `rustup target add wasm32-unknown-unknown`.
set -eu
cd "$(dirname "$0")"

# Panic messages name source files, so keep this machine's folders out of them.
cargo fetch
RUSTFLAGS="--remap-path-prefix=$PWD=. --remap-path-prefix=$(rustc --print sysroot)=rust"
for registry in "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*; do
    RUSTFLAGS="$RUSTFLAGS --remap-path-prefix=$registry=crates"
done
export RUSTFLAGS

cargo build --release --target wasm32-unknown-unknown
cp target/wasm32-unknown-unknown/release/greetings.wasm .
chmod 644 greetings.wasm
