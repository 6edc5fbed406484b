cause: env.library-mismatch
title: The NVRTC library that was loaded is not the one that TensorRT needs
log: ['due to mismatch of libnvrtc version']
explains: [plan.corrupt]
why: >
  TensorRT compiles loops and Boolean layers with CUDA's NVRTC, and needs the release that goes with its own CUDA build.
  The plan is not damaged.
fixes:
  - text: See which copies of CUDA are found, and put the one that this TensorRT was built for first on the library path.
    command: trtdoctor env
  - Or install the TensorRT that was built for this machine's CUDA, and build the plan again.
sources: [https://github.com/Lyric0620/ETSAuto/issues/6]
examples:
  - |
    [TRT] [E] 9: The current platform does not support these layers due to mismatch of libnvrtc version.
    [TRT] [E] 4: Error Code 4: Internal Error (Engine deserialization failed.)
counterexamples:
  - '[TRT] [V] Loaded shared library: libnvrtc.so.12'
