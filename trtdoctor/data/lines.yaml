# What a log line is, whatever rule it matches. Patterns are RE2, and ignore case.

# A line that reports an error. One that nothing explains is listed as unexplained.
errors:
  - '\[(?-i:E|F)\]|\[E:onnxruntime'
  - '(?-i:\bERROR\b)'
  - 'Error Code:? \d+|Error\[\d+\]'
  - '^\s*[\w.]*(?-i:Error|Exception): '
  - 'Assertion\b.*\bfailed|Assertion Error|Parameter check failed'
  - 'Segmentation fault|core dumped|terminate called'

# What follows from any failure. These fold under the first cause.
consequences:
  - 'Engine (creation|set ?up|deserialization) failed|Engine could not be created|Building engine failed'
  - 'Failed to (parse (the )?onnx|create engine from model|build (the )?(tensorrt |trt |cuda )?engine)'
  - 'Parsing model failed|Network (creation|validation) failed|Deserialize the cuda engine failed'
  - '&&&& FAILED'
  - 'Assertion .?engine(Ptr)? != nullptr.? failed'
  - '''NoneType'' object (has no attribute|does not support the context manager)|AttributeError: __enter__'
  - 'While parsing node number|--- (Begin|End) node ---|ERROR: \S+ In function \w+:\s*$'
  - 'Invalid Engine\. Please ensure'

# What healthy runs print too. These are never unexplained.
routine:
  - 'generated with INT64 weights|outside the range of INT32 was clamped'
  - 'CUDA lazy loading is not enabled'

# What TensorRT for RTX prints beside a model's errors when there is no GPU. It is no driver fault there.
rtx_without_gpu:
  - 'cudaError 35|CUDA driver version is insufficient'

# The start of a run, and its two ends. What a run printed before it passed is no cause.
started:
  - '&&&& RUNNING'
passed:
  - '&&&& PASSED'
  - '\bPASSED \| Runtime'
  - 'TensorRT: export success'
failed:
  - '&&&& FAILED'
  - '^Traceback \(most recent call last\)'

# Lines that name the node that an error beside them is about, the most exact first.
places:
  - 'In node -?\d+ with name: (?P<node>\S.*?) and operator: (?P<op>\w*)'
  - 'Invalid Node - (?P<node>\S+)'
  - '^Node name: (?P<node>\S.*)$'
  - '^name: "(?P<node>[^"\n]+)"\s+op_type: "(?P<op>\w+)"'
  - 'While parsing node number (?P<number>\d+) \[(?P<op>\w+)(?: -> "(?P<output>[^"\n]*)")?'
  - 'In node (?P<number>\d+) \('

# Lines that only a verbose log has.
verbose:
  - '\[(?-i:V)\]|(?-i:VERBOSE)'

# Lines that say which layer TensorRT is working on.
reached:
  - '[Pp]arsing node: (?P<node>.+) \[\w+\]'
  - 'Computing costs for (?P<node>.+)'
  - 'Timing Runner: (?P<node>.+) \('
  - 'Fusing (?:convolution weights from )?(?P<node>\S+) with'
