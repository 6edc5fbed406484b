cause: usage.api-removed
title: cuda-python 13 has no {name|cudart} in the package cuda
log:
  - 'cannot import name .(?P<name>cudart|cuda|nvrtc). from .cuda.'
why: >
  The scripts that came with older TensorRT releases import these modules from cuda itself. Version 13 of cuda-python
  has them only under cuda.bindings. The same error appears when cuda-python is absent and another package owns the
  name.
fixes:
  - text: Import them from their present place.
    code: from cuda.bindings import driver as cuda, nvrtc, runtime as cudart
  - text: Or keep the script, and install the older package.
    command: '{python|python3} -m pip install "cuda-python<13"'
sources: [https://github.com/NVIDIA/TensorRT/blob/main/samples/python/common_runtime.py]
examples:
  - 'ImportError: cannot import name ''nvrtc'' from ''cuda'' (unknown location)'
counterexamples:
  - 'from cuda import cudart'
