cause: op.unsupported
title: '{target|This TensorRT} has no {op} operator, and looked for a plugin in its place'
log:
  - 'Plugin not found, are the plugin name'
  - '(could not|cannot) find plugin:? \w+,? version'
  - 'No (importer|checker) registered for op: \w+\. Attempting.*\n.*Searching for plugin.*\s*\z'
beside:
  - '(registered for op:|operator:|node number \d+|find plugin:?|op_type:|Searching for plugin:) ["\[]?(?P<op>NonZero|NonMaxSuppression|RoiAlign|MaxRoiPool|GridSample|(Layer|Group|RMS|MeanVariance|Lp|(Skip|Embed)Layer|(Skip)?SimplifiedLayer)Normalization|Scatter(ND|Elements)?|Gather(ND|Elements)|Mod|Round|Sign|Xor|Einsum|CumSum|CumProd|OneHot|Trilu|Is(Inf|NaN)|Hard(Swish|max)|Mish|Celu|Swish|Shrink|(Fast|Bias|Quick)?Gelu|(Greater|Less)OrEqual|Random(Normal|Uniform)(Like)?|Bernoulli|Multinomial|EyeLike|CastLike|LpPool|Compress|Unique|Det|Inverse|DFT|STFT|\w+Window|Col2Im|AffineGrid|MaxUnpool|DeformConv|Bit(wise\w+|Shift|Cast)|\w*Sequence\w*|Optional\w*|(MatMul|Conv)Integer|DynamicQuantize\w+|QLinear\w+|QGemm|MatMulNBits|Fused(Conv|Gemm|MatMul|BatchNorm\w*)|(MultiHead|GroupQuery)?Attention|RotaryEmbedding|TensorScatter|Expm1|Log1p|ATen|PythonOp|TensorList\w+|TensorArray\w+|ZipMap|TreeEnsemble\w*|String\w+|\w+Loss|Adagrad|Adam|Momentum|Gradient|ArrayFeatureExtractor|Binarizer|CastMap|CategoryMapper|\w+Vectorizer|Imputer|(Label|OneHot)Encoder|(Linear|SVM)(Classifier|Regressor)|Normalizer|Scaler|CausalConvWithState|CenterCropPad|DequantizePacked|DistCollective|(Flex|Linear)Attention|(Ge|Swi)GLU|GroupedMatMul|ImageDecoder|LogCumSumExp|MelWeightMatrix|(Un)?[Pp]ack|QMoE|RegexFullMatch|TRT_(Attention|MoE|KVCacheUpdate|\w+[Qq]uantizeLinear))\b'
unless:
  - 'Cannot deserialize plugin|deserializeCudaEngine'
explains: [plugin.not-registered]
why: >
  The parser takes any operator that it does not know for a plugin, and so reports a missing plugin. But {op} is an
  ordinary operator of ONNX or of another runtime: no plugin library is missing, and loading the standard plugins will
  not help.
fixes:
  - text: '{advice}'
    code: '{rewrite|}'
  - Move to TensorRT {since} or later, the first release that has {op}.
  - text: If the value follows from constants and fixed shapes, fold it into a constant.
    command: polygraphy surgeon sanitize {model|model.onnx} --fold-constants -o folded.onnx
  - text: Or run the model in ONNX Runtime, whose TensorRT provider leaves the nodes that TensorRT refuses to CUDA.
    code: 'session = onnxruntime.InferenceSession("{model|model.onnx}", providers=["TensorrtExecutionProvider", "CUDAExecutionProvider"])'
sources:
  - https://github.com/onnx/onnx-tensorrt/blob/10.1-GA/docs/operators.md
  - https://github.com/onnx/onnx-tensorrt/blob/10.1-GA/ModelImporter.cpp
examples:
  - log: |
      [I] [TRT] No importer registered for op: NonZero. Attempting to import as plugin.
      [E] [TRT] INVALID_ARGUMENT: getPluginCreator could not find plugin NonZero version 1
    says: 8.5 or later
  - 'In node 26 with name: /head/RMSNormalization and operator: RMSNormalization (checkFallbackPluginImporter): INVALID_NODE: creator && "Plugin not found, are the plugin name, version, and namespace correct?"'
counterexamples:
  - 'In node 17 with name: /head/BevPool and operator: BevPool (checkFallbackPluginImporter): INVALID_NODE: creator && "Plugin not found, are the plugin name, version, and namespace correct?"'
  - |
    [E] 3: getPluginCreator could not find plugin: ScatterND version: 1
    [E] 1: Serialization (Cannot deserialize plugin since corresponding IPluginCreator not found in Plugin Registry)
