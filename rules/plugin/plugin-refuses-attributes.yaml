cause: plugin.not-registered
title: The plugin for {op|this node} was found, and could not be created
log:
  - 'Assertion failed: .*Could not create (the )?plugin'
  - 'Attributes? of type:? \w+ (is|are) unsupported (in|as) plugin fields'
why: >
  The plugin's creator returned nothing for this node's attributes. Usually the model was exported for another version
  of the plugin, so a field that it needs is absent or has another type.
fixes:
  - text: >
      Compare the node's attributes with the creator's fields, and export with the release of the project that built
      the plugin.
    code: 'print([(field.name, field.type) for field in creator.field_names])'
sources:
  - https://github.com/onnx/onnx-tensorrt/blob/8.6-GA/builtin_op_importers.cpp
  - https://github.com/onnx/onnx-tensorrt/blob/10.1-GA/onnxOpImporters.cpp
examples:
  - |
    ERROR: builtin_op_importers.cpp:1362 In function importFallbackPluginImporter:
    [8] Assertion failed: plugin && "Could not create plugin"
counterexamples:
  - '[I] [TRT] Successfully created plugin: BevPool'
