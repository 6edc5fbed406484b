cause: weights.missing
title: The engine lacks weights that a refit must supply
log:
  - '(refit\w*\.cpp|IRefitter::)\S*.*(missing \d+ needed weights|weights .*(are|is) missing|Missing .*weights)'
  - '\[E\].*Failed to refit all the weights'
  - 'AssertionError: .+ is not found in weight mapping'
why: >
  A refit must give every weight that is fused with one that it changes, and an engine built with its weights stripped
  needs all of them before it runs.
fixes:
  - text: List what is still missing, and set each before you refit.
    code: print(refitter.get_missing_weights())
sources:
  - https://github.com/pytorch/TensorRT/issues/3200
  - https://github.com/NVIDIA/TensorRT/blob/release/10.3/include/NvInferRuntime.h
examples:
  - '[TRT] [E] 4: [refit.cpp::refitCudaEngine::1769] Error Code 4: Internal Error (missing 3 needed Weights. Call IRefitter::getMissing to get their layer names and roles)'
  - 'AssertionError: stem.conv KERNEL is not found in weight mapping'
counterexamples:
  - 'missing = refitter.get_missing_weights()'
