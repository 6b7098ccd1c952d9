"""G.711 mu-law, by table. The standard library's `audioop` is gone from Python 3.13."""

import numpy as np

from sayso.transports.audio import Samples

_BIAS = 0x84
_codes = np.arange(128)
_LEVELS = (((_codes % 16 << 3) + _BIAS) << _codes // 16) - _BIAS
_BOUNDS = (_LEVELS[:-1] + _LEVELS[1:]) // 2
_DECODED = np.concatenate([-_LEVELS[::-1], _LEVELS[::-1]]).astype(np.int16)  # every bit is inverted on the wire


def decode(data: bytes) -> Samples:
    return _DECODED[np.frombuffer(data, np.uint8)]


def encode(samples: Samples) -> bytes:
    level = np.searchsorted(_BOUNDS, np.abs(samples.astype(np.int32)))
    return bytes((np.where(samples < 0, 0x7F, 0xFF) - level).astype(np.uint8))
