cause: plugin.not-registered
title: A Caffe layer needs a plugin to be registered before parsing
log: ['could not parse layer type (Normalize|PriorBox|DetectionOutput|RPROI|IPlugin)\b']
check: caffe.parser.plugin_layers
explains: [caffe-unsupported-layer]
why: >
  The parser builds Normalize, PriorBox, DetectionOutput and RPROI from TensorRT's bundled plugins, but only if they
  are registered by then. trtexec registers them, and a program must do so itself.
fixes:
  - text: Register the bundled plugins before calling parse, and again in the program that loads the engine.
    code: 'trt.init_libnvinfer_plugins(logger, "")  # C++: initLibNvInferPlugins(&logger, "");'
  - A layer of type IPlugin is a placeholder for a plugin of your own. Set a plugin factory on the parser that claims the layer by its name.
sources: [https://github.com/NVIDIA/TensorRT/tree/release/8.6/parsers/caffe/caffeParser/caffeParser.cpp]
examples:
  - could not parse layer type PriorBox
  - target: "8.2"
    node: norm
    files:
      net.prototxt: |
        input: "x" input_shape { dim: [1, 4, 8, 8] }
        layer { name: "norm" type: "Normalize" bottom: "x" top: "y" }
counterexamples: [could not parse layer type Slice]
