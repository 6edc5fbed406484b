cause: env.library-mismatch
title: TensorRT's wheels are of different versions
check: environment.tables.wheels_disagree
rank: suspect
confidence: possible
why: >
  The bindings and the libraries are separate wheels, whose names changed between releases and differ by CUDA. pip does
  not remove the old ones, and they all write to the same folders.
fixes:
  - text: Remove them all, and install one.
    command: '{python|python3} -m pip list --format=freeze | grep -iE "^tensorrt([-_](cu1.|libs|bindings))*==" | xargs {python|python3} -m pip uninstall -y && {python|python3} -m pip install {tensorrt_wheel|tensorrt}'
sources: [https://docs.nvidia.com/deeplearning/tensorrt/11.4.0/installing-tensorrt/install-pip.html]
examples: ["tensorrt-cu12-bindings   10.3.0\ntensorrt-cu12-libs       10.3.0\ntensorrt-libs            8.6.1"]
counterexamples: ["tensorrt-cu12-bindings   10.3.0\ntensorrt-cu12-libs       10.3.0"]
