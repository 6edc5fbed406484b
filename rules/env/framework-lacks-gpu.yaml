cause: env.gpu-unsupported
title: The framework or container was not built for {gpu|this GPU}
log:
  - 'with CUDA capability sm_\d+ is not compatible with the current PyTorch'
  - 'GPU, which is not (?:yet )?supported (?:by|in) this (?:version of the )?container'
  - 'The minimum required Cuda capability is|which is less(?:er)? than the minimum supported'
rank: suspect
why: >
  PyTorch's wheels and NVIDIA's containers each hold kernels for a fixed range of architectures. This one warns that the
  GPU is outside its range, so whatever it runs on the GPU fails.
fixes:
  - Install a build or pull an image that lists this GPU. It takes CUDA {first_cuda|of the GPU's generation} or later.
  - For compute capability {capability}, that is an image with TensorRT {last_tensorrt} or older.
sources: [https://developer.nvidia.com/cuda-gpus]
examples:
  - 'ERROR: Detected NVIDIA Tesla K80 GPU, which is not supported by this container'
  - 'NVIDIA GeForce RTX 5080 with CUDA capability sm_120 is not compatible with the current PyTorch installation.'
  - 'E0102 10:11:12.000000 1 server.cc:90] The compute capability of gpu id 0 is ''5.2'' which is lesser than the minimum supported of ''6.0'''
counterexamples: ['The current PyTorch install supports CUDA capabilities sm_70 sm_80 sm_90.']
