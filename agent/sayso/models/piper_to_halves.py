"""Cuts a Piper voice in two: an encoder that plans a whole sentence, and a decoder that can sound any part of it."""

from pathlib import Path

import onnx
from google.protobuf.message import DecodeError
from onnx.utils import Extractor


def convert(file: Path, folder: Path) -> None:
    try:
        model = onnx.load(file)
    except DecodeError as error:
        raise ValueError("not ONNX") from error
    graph = model.graph
    [plan] = (node.input[0] for node in graph.node if "dec.conv_pre.weight" in node.input)
    graph.value_info.append(onnx.helper.make_tensor_value_info(plan, onnx.TensorProto.FLOAT, [None] * 3))
    inputs, extractor = [one.name for one in graph.input], Extractor(model)
    speaker = [name for name in inputs if name == "sid"]
    onnx.save(extractor.extract_model(inputs, [plan]), folder / "encoder.onnx")
    onnx.save(extractor.extract_model([plan, *speaker], [graph.output[0].name]), folder / "decoder.onnx")
