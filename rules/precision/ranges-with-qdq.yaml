cause: precision.calibration
title: Dynamic ranges were set on a network that has Q/DQ nodes
log:
  - 'dynamic range is only allowed when there are no Q/DQ'
explains: [calibration-cache-unusable]
why: >
  A network takes its INT8 scales from Q/DQ nodes or from a calibration table, never from both. This model carries its
  own scales, and a table was given as well.
fixes:
  - text: Keep INT8 on, and drop the calibration table and any call that sets a dynamic range. In ONNX Runtime, unset trt_int8_calibration_table_name.
  - text: Or give the table with the float model that it was made from.
sources: [https://github.com/microsoft/onnxruntime/issues/13071]
examples:
  - |
    [E] [TRT] Setting dynamic range is only allowed when there are no Q/DQ layers in the Network.
    TensorRT EP failed to set INT8 dynamic range.
counterexamples:
  - '[W] [TRT] Calibrator won''t be used in explicit precision mode.'
