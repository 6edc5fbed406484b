"""Checks that hold for any network, ONNX or Caffe."""
