"""Deconvolutions that upsample with other settings than the usual ones for bilinear interpolation."""

from collections.abc import Iterator

from trtdoctor.case import Case
from trtdoctor.checks import Hit
from trtdoctor.graph.model import Model


def unusual(model: Model, case: Case) -> Iterator[Hit]:
    for node in model.find("ConvTranspose"):
        shapes = model.at["opt"]
        weights, strides, pads = shapes[node.input(1)].dims, node.attr("strides"), node.attr("pads", [0] * 4)
        groups = node.attr("group", 1)
        if not (weights and len(weights) == 4 and _ints(strides, 2) and _ints(pads, 4) and isinstance(groups, int)):
            continue
        channels, per_group, *kernel = weights
        # A layer that changes the number of channels cannot have a group for each.
        depthwise = channels if channels == per_group * groups else groups
        cured_kernel, cured_pads = [2 * f - f % 2 for f in strides], [f // 2 for f in strides]
        if max(strides) < 2 or (kernel, pads, groups) == (cured_kernel, cured_pads * 2, depthwise):
            continue
        values: dict[str, object] = {
            "kernel": _size(cured_kernel),
            "stride": _size(strides),
            "pad": _size(cured_pads),
            "group": depthwise,
        }
        if case.caffe:
            settings = [_fields("kernel_size", cured_kernel), _fields("stride", strides), _fields("pad", cured_pads)]
            values["caffe"] = f"num_output: {per_group * groups} group: {depthwise} {' '.join(settings)}"
        else:
            settings = [
                f"kernel_size={tuple(cured_kernel)}",
                f"stride={tuple(strides)}",
                f"padding={tuple(cured_pads)}",
            ]
            values["torch"] = f"{channels}, {per_group * groups}, {', '.join(settings)}, groups={depthwise}"
        before, after = shapes[node.input(0)].dims, shapes[node.outputs[0]].dims if node.outputs else None
        if before and after and len(before) == len(after) == 4:
            cured = tuple(size * f for size, f in zip(before[2:], strides, strict=True))
            if cured != after[2:]:
                values |= {"old_size": "x".join(map(str, after[2:])), "new_size": "x".join(map(str, cured))}
        evidence = f"kernel {_size(kernel)}, stride {_size(strides)}, pad {_size(pads)} and group {groups}"
        yield Hit(f"{node.name} upsamples {channels} channels with {evidence}", node, values)


def _ints(value: object, count: int) -> bool:
    return isinstance(value, list) and len(value) == count and all(isinstance(item, int) for item in value)


def _size(sizes: list[int]) -> str:
    return str(sizes[0]) if len(set(sizes)) == 1 else "x".join(map(str, sizes))


def _fields(name: str, sizes: list[int]) -> str:
    stem = name.removesuffix("_size")
    return f"{name}: {sizes[0]}" if sizes[0] == sizes[1] else f"{stem}_h: {sizes[0]} {stem}_w: {sizes[1]}"
