cause: model.invalid-graph
title: Two layers are both called {node|the same}
log: ['Repeated layer name: (?P<node>\S.*?) \(layers must have distinct', 'layers must have distinct names']
why: >
  TensorRT needs a different name for each layer. The program that defines the network sets one name twice, often in a
  block that it calls more than once, or the model's nodes share a name.
fixes:
  - text: Make each name unique.
    code: layer.name = name + "_" + str(network.num_layers)
sources:
  - https://github.com/NVIDIA/TensorRT/blob/release/10.3/include/NvInfer.h
examples:
  - log: '[TRT] [E] 4: [network.cpp::validate::2690] Error Code 4: Internal Error (Repeated layer name: block/act (layers must have distinct names))'
    node: block/act
counterexamples:
  - '[W] [TRT] A node named act already exists, the output tensors of this new instance will not be queryable.'
