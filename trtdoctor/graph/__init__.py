"""A network as an ONNX graph without its large weights, and the shapes that flow through it."""
