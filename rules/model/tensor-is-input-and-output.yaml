cause: model.invalid-graph
title: A tensor is both an input and an output of the network
log:
  - '(cannot|can.t) be both (an? )?(network )?input and (an? )?(network )?output'
  - 'condition: .*!\S*isNetworkInput\(\)'
why: >
  An engine gives each input and output a buffer of its own, so an input cannot be marked as an output.
fixes:
  - text: Put an identity layer between them, and mark its output.
    code: network.mark_output(network.add_identity(tensor).get_output(0))
sources:
  - https://github.com/NVIDIA/TensorRT/blob/release/10.3/include/NvInfer.h
examples:
  - '[TensorRT] ERROR: Tensor frames cannot be both input and output'
counterexamples:
  - '[V] [TRT] Marking scores_1 as output: scores'
