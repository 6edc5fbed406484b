cause: op.attribute
title: A recurrent layer has an option that TensorRT does not have
log:
  - 'Coupled input/forget( is)? unsupported|for the reverse pass of the (RNN|GRU|LSTM) do not'
  - 'Nonstandard activations within LSTM|Peephole connections not supported|"Clipping unsupported'
  - 'Unknown activation type: '
check: onnx.limits.recurrent_option
why: >
  The parser unrolls the standard cells only. It has no coupled input and forget gate, and both directions must have
  the same activations. It has no Affine activation, and names are case-sensitive.
fixes:
  - Use the standard cell, or split a bidirectional layer into two that run one way each.
sources:
  - https://github.com/onnx/onnx-tensorrt/blob/10.1-GA/onnxOpCheckers.cpp
  - https://github.com/onnx/onnx-tensorrt/blob/10.1-GA/docs/operators.md
examples:
  - 'In node 36 with name: /head/LSTM and operator: LSTM (checkLSTM): UNSUPPORTED_NODE: inputForget == 0 && "Coupled input/forget is unsupported in the LSTM converter"'
  - onnx: 'g (float[2,1,1] x) => (float[] y) { [cell] y = LSTM <hidden_size = 1, input_forget = 1> (x, w, w) }'
    weights: {w: [1, 4, 1]}
    target: "10.3"
    node: cell
  - '[E] In node 4 with name: cell and operator: GRU (importGRU): UNSUPPORTED_NODE: Unknown activation type: Affine'
counterexamples:
  - onnx: 'g (float[2,1,1] x) => (float[] y) { y = LSTM <hidden_size = 1> (x, w, w) }'
    weights: {w: [1, 4, 1]}
    target: "10.3"
