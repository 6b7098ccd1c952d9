"""OpenVINO, imported so that it reports nothing to its makers."""

import sys

# Importing OpenVINO sends a usage event unless its telemetry package is missing, in which case it uses a stub.
sys.modules.setdefault("openvino_telemetry", None)  # type: ignore[arg-type]

import openvino as ov  # noqa: E402
from openvino import opset13 as op  # noqa: E402

__all__ = ["op", "ov"]
