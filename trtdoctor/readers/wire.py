"""Just enough of protobuf's wire format to step over a field without reading it."""

import mmap
from collections.abc import Iterator
from typing import NamedTuple


class Truncated(ValueError):
    def __init__(self, end: int) -> None:
        self.end = end  # Where the field that was cut would end.


class Field(NamedTuple):
    number: int
    start: int
    payload: int
    end: int


def fields(data: mmap.mmap | bytes, start: int, end: int) -> Iterator[Field]:
    """The length-delimited fields of a message. Raises ValueError when the bytes are no message."""
    while start < end:
        key, payload = _varint(data, start)
        if not key:  # Protobuf's C++ parser, which is TensorRT's, takes a zero for the end.
            yield Field(0, start, start, start)
            return
        if key < 8 or key & 7 not in (0, 1, 2, 5):
            raise ValueError("not a protobuf field")
        size = {1: 8, 5: 4}.get(key & 7)
        if size is None:
            value, payload = _varint(data, payload)
            size = value if key & 7 else 0
        if payload + size > end:
            raise Truncated(payload + size) if end == len(data) else ValueError("a field overruns its message")
        if key & 7 == 2:
            yield Field(key >> 3, start, payload, payload + size)
        start = payload + size


def framed(number: int, payload: bytes) -> bytes:
    return _encoded(number << 3 | 2) + _encoded(len(payload)) + payload


def _varint(data: mmap.mmap | bytes, position: int) -> tuple[int, int]:
    value = 0
    for index, byte in enumerate(data[position : position + 10]):
        value |= (byte & 127) << 7 * index
        if byte < 128:
            return value, position + index + 1
    raise Truncated(len(data) + 1) if position + 10 > len(data) else ValueError("not a varint")


def _encoded(value: int) -> bytes:
    return bytes([value]) if value < 128 else bytes([value & 127 | 128]) + _encoded(value >> 7)
