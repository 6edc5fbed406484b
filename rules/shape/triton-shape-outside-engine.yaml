cause: shape.profile-invalid
title: Triton asks for a shape that the engine was not built for
log:
  - 'model expected the shape of dimension \d+ to be between \d+ and \d+ but received'
  - 'trt failed to set (binding dimension|the shape|input shape)'
  - 'configuration specified max-batch \d+ but TensorRT engine +only supports max-batch'
  - 'the model expects \d+ dimensions .* but the model configuration specifies'
  - 'model configuration specified invalid shape for input'
  - 'unexpected shape for input .\S+ for model .\S+ Expected \['
  - 'unexpected configuration maximum batch size \d+ for'
why: >
  The sizes in config.pbtxt and in requests do not widen an engine. It takes the range of its own profile, which is
  one size when the model was static or was built with no shape flags.
fixes:
  - text: Export with a dynamic batch, and build with a max that equals max_batch_size.
    command: trtexec --onnx={model|model.onnx} --minShapes=input:1x3x224x224 --optShapes=input:4x3x224x224 --maxShapes=input:8x3x224x224 --saveEngine=model.plan
  - For a static engine, set max_batch_size to 0 and list the whole shape in dims. Above 0, dims leaves the batch axis out.
sources:
  - https://github.com/triton-inference-server/server/issues/1105
  - https://github.com/triton-inference-server/server/issues/4384
  - https://github.com/triton-inference-server/server/issues/3919
examples:
  - "E0304 10:11:12.000000 1 model_lifecycle.cc:621] failed to load 'tagger' version 1: Internal: autofill failed for model 'tagger': configuration specified max-batch 6 but TensorRT engine only supports max-batch 1"
  - "InferenceServerException: request specifies invalid shape for input 'frames' for tagger_0. Error details: model expected the shape of dimension 0 to be between 1 and 4 but received 6"
  - '[400] unexpected shape for input ''image'' for model ''net''. Expected [-1,3,64,64], got [1,64,64,3]'
  - 'E0102 10:00:00.1 7 model_repository_manager.cc:830] failed to load ''tagger'' version 1: Invalid argument: unexpected configuration maximum batch size 12 for ''tagger_0_gpu0'', model maximum is 1'
counterexamples:
  - 'max_batch_size: 6'
