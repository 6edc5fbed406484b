cause: dla.unsupported
title: The inputs or outputs need a reformat, which only the GPU can do
log: ['kDIRECT_IO specified but no conformant implementation|No implementation conforms with I/O format restrictions']
beside: ['(?-i:DLA)']
explains: [precision-constraint-unmet]
why: >
  The DLA has layouts of its own. Even when every layer runs there, converting plain FP32 tensors to and from them
  takes the GPU, and fallback is off.
fixes:
  - text: Allow that.
    command: '{command|trtexec --onnx=model.onnx --useDLACore=0 --fp16} --allowGPUFallback'
  - Or use the DLA's layouts, as in --inputIOFormats=fp16:dla_linear --outputIOFormats=fp16:dla_linear.
sources:
  - https://github.com/NVIDIA/TensorRT/issues/3438
  - https://github.com/NVIDIA-ISAAC-ROS/isaac_ros_depth_segmentation/issues/10
examples:
  - |
    trtexec --onnx=net.onnx --int8 --useDLACore=1
    [E] Error[4]: [optimizer.cpp::checkIfDirectIOIsPossible::4290] Error Code 4: Internal Error (BuilderFlag::kDIRECT_IO specified but no conformant implementation exists)
counterexamples:
  - '[I] DLACore: 1'
