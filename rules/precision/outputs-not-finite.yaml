cause: precision.overflow
title: The engine's outputs hold NaN or infinity in reduced precision
log:
  - '(?:NaN|Inf) Detected \|'
  - 'trt-runner.*\| Stats: mean=-?(?:nan|inf)\b|Minimum Required Tolerance.*\[abs=(?:nan|inf)\]'
  - '\[\s*nan,?\s+nan\b'
  - '\b(?:fp16|float16|half)\b[^\n=]*\b(?:outputs?|results?|gives?|returns?|produces?)\b[^\n=]*\bnans?\b'
  - '\b(?:-?nan,? +){3}-?nan\b'
  - 'fp16[^\n=]*\b(?:are|is|becomes?) all nans?\b'
unless: ['Error Code:? \d']
effect: broken
rank: fallback
why: >
  FP16 holds values up to 65504. A larger one becomes infinite, and NaN soon after; sums of squares in a
  normalization, attention scores and Exp are the usual places.
fixes:
  - text: Confirm that FP32 is right. If it is not, the fault is in the inputs or the buffers.
    command: polygraphy run {model|model.onnx} --trt --onnxrt --validate
  - Export at opset 17 or later, so that a LayerNormalization stays one node, which TensorRT computes in FP32.
  - text: Keep the layers that overflow in FP32, with --precisionConstraints=obey and --layerPrecisions, or use BF16.
    tensorrt: "<11"
  - text: Convert the model with a tool that leaves nodes with large values in FP32.
    command: python -m modelopt.onnx.autocast --onnx_path {model|model.onnx}
sources:
  - https://github.com/NVIDIA/TensorRT/issues/4338
  - https://github.com/NVIDIA/TensorRT/issues/1787
  - https://github.com/NVIDIA/TensorRT/tree/main/tools/Polygraphy
examples:
  - '[E]         NaN Detected | One or more NaNs were encountered in this output'
  - The FP16 engine returns NaN for some images, and FP32 is right.
  - |
    [I] logits: (1x4)
    [I] nan nan nan nan
  - 'Scores from the model_fp16 engine are all NaN.'
counterexamples:
  - '[I]     PASSED | Output: logits is valid'
