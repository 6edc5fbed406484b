cause: weights.missing
title: The engine lacks weights that a refit must supply
log:
  - '(refit\w*\.cpp|IRefitter::)\S*.*(missing \d+ needed weights|weights .*(are|is) missing|Missing .*weights)'
  - '\[E\].*Failed to refit all the weights'
why: >
  A refit must give every weight that is fused with one that it changes, and an engine built with its weights stripped
  needs all of them before it runs.
fixes:
  - text: List what is still missing, and set each before you refit.
    code: print(refitter.get_missing_weights())
sources:
  - https://github.com/NVIDIA/TensorRT/blob/release/10.3/include/NvInferRuntime.h
examples:
  - '[TRT] [E] 4: [refit.cpp::refitCudaEngine::1769] Error Code 4: Internal Error (missing 3 needed Weights. Call IRefitter::getMissing to get their layer names and roles)'
counterexamples:
  - 'missing = refitter.get_missing_weights()'
