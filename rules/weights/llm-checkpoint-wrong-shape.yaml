cause: weights.size-mismatch
title: A weight of the TensorRT-LLM checkpoint has another shape than the model expects
log:
  - 'Error\b.*The value updated is not the same shape as the original'
why: >
  TensorRT-LLM sizes each weight from the model's settings, and this one does not fit them. A first axis that is
  slightly off points at the vocabulary size, and one that is off by a whole factor at tensor parallelism, the number of
  heads or packed quantized weights.
fixes:
  - text: Take vocab_size, head_size and the head counts from the model's own config, and convert and build with the same tp_size and quantization.
sources: [https://github.com/NVIDIA/TensorRT-LLM/issues/763, https://github.com/NVIDIA/TensorRT-LLM/issues/1490]
examples:
  - 'AssertionError: The value updated is not the same shape as the original. Updated: (50304, 1024), original: (50257, 1024)'
counterexamples:
  - '    f"The value updated is not the same shape as the original. "'
