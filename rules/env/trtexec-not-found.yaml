cause: env.library-missing
title: trtexec is not on the path
log: ['trtexec: (?:command )?not found|command not found: trtexec|trtexec(?:\.exe)?. is not recognized as']
why: >
  pip's wheels do not hold trtexec. The Debian packages and JetPack put it in /usr/src/tensorrt/bin, and the tar and zip
  packages in their bin folder, none of which is on PATH.
fixes:
  - text: Add its folder to PATH.
    command: export PATH=/usr/src/tensorrt/bin:$PATH
  - text: With pip's TensorRT alone, build with Polygraphy.
    command: polygraphy convert {model|model.onnx} --convert-to trt -o model.engine
sources: [https://docs.nvidia.com/deeplearning/tensorrt/11.4.0/installing-tensorrt/install-pip.html]
examples: ['bash: trtexec: command not found']
counterexamples: ['$ which trtexec']
