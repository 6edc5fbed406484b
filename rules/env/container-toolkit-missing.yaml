cause: env.gpu-unavailable
title: Docker cannot give a container the GPU
log:
  - 'could not select device driver .* with capabilities'
  - '(?:unknown or invalid runtime name:|Unknown runtime specified) nvidia'
  - 'nvidia-container-cli: (?:initialization|detection|mount|device|ldcache) error|unresolvable CDI devices nvidia'
  - 'invoking the NVIDIA Container Runtime Hook directly'
why: >
  Docker hands GPUs to containers through the NVIDIA Container Toolkit. It is not installed or not registered with this
  Docker, or it cannot reach the host's driver.
fixes:
  - text: Check that nvidia-smi works on the host, then install the toolkit and register it.
    command: sudo apt-get install nvidia-container-toolkit && sudo nvidia-ctk runtime configure --runtime=docker && sudo systemctl restart docker
  - On a Jetson, use --runtime nvidia in place of --gpus.
explains: [driver-missing]
sources: [https://github.com/NVIDIA/nvidia-docker/issues/1682, https://github.com/getumbrel/llama-gpt/issues/132]
examples:
  - 'docker: Error response from daemon: could not select device driver "" with capabilities: [[gpu]].'
  - 'nvidia-container-cli: initialization error: load library failed: libnvidia-ml.so.1: cannot open shared object file'
counterexamples: ['nvidia-container-cli: requirement error: unsatisfied condition: cuda>=12.6']
