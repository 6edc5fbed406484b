cause: op.attribute
title: The Caffe parser refused a layer of type {type}
log: ['error parsing layer type (?P<type>\w+) index (?P<index>\d+)']
rank: fallback
confidence: possible
why: The parser knows this type, but not with these settings or weights. Its reason is on the line before, if it gave one.
fixes:
  - text: Look at layer {index} of the prototxt, counting from 0, or have the two files checked.
    command: trtdoctor diagnose {files|net.prototxt net.caffemodel} --target 8.6
sources: [https://github.com/NVIDIA/TensorRT/tree/release/8.6/parsers/caffe/caffeParser/caffeParser.cpp]
examples: [{log: error parsing layer type Scale index 12, says: layer 12}]
counterexamples: [could not parse layer type Slice]
