cause: weights.size-mismatch
title: The Darknet weights do not fit the network's cfg
log:
  - 'Number of unused weights left ?: ?-?[1-9]'
  - 'Assertion .*weights\.size\(\) [!=]= weightPtr'
  - 'Error reading file \S+\.bin with n of float'
why: >
  A Darknet weights file is a bare list of numbers, which the converter hands out to the layers in order. It ran out
  or had some left, so the cfg is not the one used in training, or has a layer that the converter skips.
fixes:
  - Use the very cfg that the weights were trained with, with its classes and filters, in each step of the conversion.
sources:
  - https://github.com/ceccocats/tkDNN/issues/73
  - https://github.com/AlexeyAB/darknet/issues/4899
examples:
  - 'Number of unused weights left : 4096'
counterexamples:
  - 'Number of unused weights left: 0'
