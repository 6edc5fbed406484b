"""Compares the shapes that trtdoctor works out with the true ones.

    python benchmarks/shapes_against_onnxruntime.py [MODEL...]

With models, every tensor of each is compared with ONNX Runtime's, at the profile's opt. With none, the outputs of
ONNX's operator cases are compared with the shapes that the cases state. All are valid, so any conflict is false.
"""

import sys
from collections import Counter
from pathlib import Path

import numpy as np
import onnx
import onnxruntime
from onnx_cases import write_cases

from trtdoctor.graph.model import Model
from trtdoctor.graph.tensor import Tensor
from trtdoctor.readers import onnx_file


def by_onnxruntime(model: Model) -> dict[str, tuple[int, ...]]:
    names = [name for node in model.main.nodes if node.op != "Constant" for name in node.outputs if name]
    proto = onnx.ModelProto()
    proto.CopyFrom(model.proto)
    del proto.graph.output[:]
    for name in names:
        proto.graph.node.append(onnx.helper.make_node("Shape", [name], [f"{name} shape"]))
        proto.graph.output.add(name=f"{name} shape")
    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    options.add_session_config_entry("session.model_external_initializers_file_folder_path", str(model.path.parent))
    inputs = {name: model.at["opt"][name] for name in model.inputs}
    feed = {name: np.ones(t.dims, onnx.helper.tensor_dtype_to_np_dtype(t.dtype)) for name, t in inputs.items()}
    results = onnxruntime.InferenceSession(proto.SerializeToString(), options).run(None, feed)
    return {name: tuple(result) for name, result in zip(names, results, strict=True)}


def as_stated(model: Model) -> dict[str, tuple[int, ...]]:
    stated = {name: Tensor.stated(model.types[name]).dims for name in model.main.outputs}
    return {name: dims for name, dims in stated.items() if dims is not None}


def main(paths: list[Path]) -> None:
    count = Counter()
    for path in paths or write_cases():
        model = onnx_file.read(path.absolute(), {})
        shapes, truth = (model.at["opt"], by_onnxruntime(model)) if paths else (model.declared, as_stated(model))
        count["models"] += 1
        for node, why in shapes.conflicts.items():
            count["false conflicts"] += 1
            print(f"{path.name}: {node}: {why}")
        for name, true in truth.items():
            shape = shapes[name].shape
            fits = shape is None or (
                len(shape) == len(true) and all(a in (None, b) for a, b in zip(shape, true, strict=True))
            )
            count["right" if shape == true else "partly or not known" if fits else "wrong"] += 1
            if not fits:
                print(f"{path.name}: {name} is {true}, not {shape}")
    print(", ".join(f"{number} {what}" for what, number in count.items()))


if __name__ == "__main__":
    main([Path(word) for word in sys.argv[1:]])
