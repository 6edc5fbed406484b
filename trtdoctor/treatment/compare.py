"""Runs a repaired model and its original in ONNX Runtime, on the same random inputs."""

import re
from collections.abc import Iterator, Mapping

import numpy as np
import onnx

from trtdoctor.graph import sandbox
from trtdoctor.graph.model import Model
from trtdoctor.settings import Range, format_shapes
from trtdoctor.surgery import runtime
from trtdoctor.surgery.runtime import Arrays
from trtdoctor.treatment.results import Comparison

Sizes = Mapping[str, tuple[int, ...]]
MAX_VALUES = 1 << 28


class _CannotRun(Exception):
    """ONNX Runtime's reason."""


def compare(original: Model, repaired: Model, traced: Sizes, *, keeps_unit_axes: bool) -> list[Comparison]:
    static = {name: tensor.dims for name, tensor in repaired.inputs.items() if tensor.dims is not None}
    ranges = repaired.profile.ranges
    points = {point: {name: getattr(sizes, point) for name, sizes in ranges.items()} for point in Range._fields}
    if traced and traced not in points.values():
        points["traced"] = dict(traced)
    comparisons: dict[str, Comparison] = {}
    for point, dynamic in points.items():
        sizes = {**static, **dynamic}
        if (shapes := format_shapes(sizes)) not in comparisons:
            comparisons[shapes] = Comparison(points=[], shapes=shapes, outcome="impossible")
            _judge(comparisons[shapes], original, repaired, sizes, keeps_unit_axes)
        comparisons[shapes].points.append(point)
    return list(comparisons.values())


def _judge(comparison: Comparison, original: Model, repaired: Model, sizes: Sizes, keeps_unit_axes: bool) -> None:
    try:
        feed, wanted = _first_run(original, sizes)
    except _CannotRun as reason:
        comparison.note = f"The original does not run: {reason}"
        return
    try:
        got = _run(repaired, feed)
    except _CannotRun as reason:
        comparison.outcome = "impossible" if "NOT_IMPLEMENTED" in str(reason) else "different"
        comparison.note = f"The repaired model does not run: {reason}"
        return
    for name, values in wanted.items():
        if not isinstance(values, np.ndarray) or values.dtype.kind in "OSUc":
            comparison.note = f"The output {name} is not a tensor of numbers."
            return
        if values.shape != got[name].shape:
            comparison.note = f"{name} has the shape {list(got[name].shape)}, and had {list(values.shape)}."
            if not keeps_unit_axes or values.squeeze().shape != got[name].squeeze().shape:
                comparison.outcome = "different"
                return
    comparison.largest_difference, differing = sandbox.call(runtime.difference, wanted, got)
    comparison.outcome = "different" if differing else "equal"
    comparison.note = f"The values of {', '.join(differing)} differ." if differing else comparison.note


def _first_run(model: Model, sizes: Sizes) -> tuple[Arrays, Arrays]:
    """The first feed that the model takes, and its outputs."""
    *feeds, last = _feeds(model, sizes)
    for feed in feeds:
        try:
            return feed, _run(model, feed)
        except _CannotRun:
            continue
    return last, _run(model, last)


def _feeds(model: Model, sizes: Sizes) -> Iterator[Arrays]:
    """Wide integers are often indices, so they are 0 or 1. They may be divisors, so all ones are tried next."""
    random, feed, indices = np.random.default_rng(0), {}, []
    for name, tensor in model.inputs.items():
        if not tensor.dtype or name not in sizes or np.prod(sizes[name], dtype=float) > MAX_VALUES:
            raise _CannotRun(f"no values can be made for its input {name}")
        dtype = np.dtype(onnx.helper.tensor_dtype_to_np_dtype(tensor.dtype))
        if name in model.shape_inputs:
            feed[name] = np.resize(sizes[name], tensor.dims or ())
        elif dtype.kind in "iu" and dtype.itemsize <= 2:
            feed[name] = random.integers(np.iinfo(dtype).min, np.iinfo(dtype).max, sizes[name])
        elif dtype.kind in "iub":
            feed[name] = random.integers(0, 2, sizes[name])
        else:
            feed[name] = random.uniform(-1, 1, sizes[name])
        indices += [name] if dtype.kind in "iu" and name not in model.shape_inputs else []
        feed[name] = np.asarray(feed[name]).astype(dtype)
    yield feed
    if indices:
        yield feed | {name: np.ones_like(feed[name]) for name in indices}


def _run(model: Model, feed: Arrays) -> Arrays:
    kinds = {name: onnx.helper.tensor_dtype_to_np_dtype(tensor.dtype) for name, tensor in model.inputs.items()}
    typed = {name: feed[name].astype(kind, copy=False) for name, kind in kinds.items()}
    try:
        return sandbox.call(runtime.run, model.proto.SerializeToString(), model.path.resolve().parent, typed)
    except sandbox.Crashed:
        raise _CannotRun(f"ONNX Runtime crashed, or took over {sandbox.SECONDS} s") from None
    except RuntimeError as error:
        # Its messages hold the C++ source line and signature of whatever raised them.
        raise _CannotRun(
            re.sub(r"\S+\.(cc|h):\d+ .*?\)( const)? |\[ONNXRuntimeError\] : \d+ : ", "", str(error)).strip()
        ) from None
