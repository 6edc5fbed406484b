cause: env.library-missing
title: The tensorrt package is there without its {module|bindings}
log: ['Error: No module named .?(?P<module>tensorrt(?:_lean|_dispatch|_rtx)?(?:_bindings|_libs|\.tensorrt))\b']
why: >
  The package named tensorrt only points at two others, the bindings and the libraries. They are missing, because their
  download failed or a cached wheel skipped it, or the bindings are for another version of Python.
fixes:
  - text: Install all three again, without the cache.
    command: '{python|python3} -m pip install --force-reinstall --no-cache-dir {tensorrt_wheel|tensorrt}'
sources: [https://docs.nvidia.com/deeplearning/tensorrt/11.4.0/installing-tensorrt/install-pip.html, https://github.com/NVIDIA/TensorRT/issues/2288, https://github.com/yuvraj108c/ComfyUI-Upscaler-Tensorrt/issues/33]
examples: ['ModuleNotFoundError: No module named ''tensorrt_bindings''', 'ModuleNotFoundError: No module named ''tensorrt.tensorrt''']
counterexamples: ['    from tensorrt_bindings import *']
