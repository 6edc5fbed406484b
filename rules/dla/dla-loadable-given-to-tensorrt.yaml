cause: dla.unsupported
title: A standalone DLA loadable cannot be run by TensorRT
log: ['built with (?:EngineCapability::)?kDLA_STANDALONE(?:, use cuDLA| should not be)']
explains: [plan.corrupt]
why: >
  It is a program for the DLA alone, and not a plan.
fixes:
  - Run it with cuDLA, and add --skipInference when trtexec builds it. Or build without --buildDLAStandalone.
sources:
  - https://github.com/NVIDIA/TensorRT/blob/release/8.6/samples/common/sampleEngines.cpp
  - The messages in the library of TensorRT for RTX 1.7.1
examples:
  - '[E] Cannot deserialize serialized engine built with EngineCapability::kDLA_STANDALONE, use cuDLA APIs instead.'
counterexamples:
  - '[I] Build DLA standalone loadable: Disabled'
