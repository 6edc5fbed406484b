cause: op.deconvolution
title: This old TensorRT has no grouped Deconvolution
log: ['groups are not supported for deconvolutions']
why: The first releases refuse a Deconvolution with a group above 1, which bilinear upsampling usually has.
fixes:
  - Use TensorRT 5.1 or later.
  - Or remove `group`, and widen the weights to a full kernel that is zero between different channels.
sources: [https://github.com/dusty-nv/jetson-inference/issues/47]
examples: ['Caffe Parser: groups are not supported for deconvolutions']
counterexamples: ['CaffeParser: Dilated deconvolution is not supported.']
