"""Checks of what TensorRT's ONNX parser takes. A Caffe network is not put to them."""
