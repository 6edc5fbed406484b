cause: weights.missing
title: The TensorRT-LLM checkpoint lacks weights that the model needs
log:
  - 'Error: Provided tensor names are different from those expected'
  - 'Error: (Required|Expected) but not provided tensors'
  - '\[E\] Failed to get weight: (?P<tensor>\S+)'
why: >
  TensorRT-LLM defines the network from the checkpoint's config.json, and looks each weight up by name. The names differ
  when the checkpoint was converted by another release, for another architecture or with other quantization.
fixes:
  - text: Convert the checkpoint again with the release of TensorRT-LLM that builds it, using the script for this architecture and the same quantization options.
sources: [https://github.com/NVIDIA/TensorRT-LLM/issues/1109, https://github.com/NVIDIA/TensorRT-LLM/issues/2135]
examples:
  - 'RuntimeError: Provided tensor names are different from those expected by the engine.'
  - '[TRT-LLM] [E] Failed to get weight: transformer.layers.3.mlp.gate.weight'
counterexamples:
  - '[TRT-LLM] [I] Loading weights from the checkpoint'
