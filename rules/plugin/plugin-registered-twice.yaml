cause: plugin.not-registered
title: The plugin {plugin} is loaded twice
log:
  - 'Cannot register the library as plugin creator of (?P<plugin>\S+) exists already'
why: >
  The plan carries its own copy of the plugin library, and this process has already loaded that library. The plan itself
  was built, and loads where the library is not loaded first.
fixes:
  - text: Load the plan without --staticPlugins or --dynamicPlugins, or build it without --setPluginsToSerialize.
sources: [https://github.com/NVIDIA/TensorRT/blob/main/samples/trtexec/README.md]
examples:
  - '[E] Error[4]: IRuntime::deserializeCudaEngine: Error Code 4: API Usage Error (Cannot register the library as plugin creator of Warp_TRT exists already.)'
counterexamples:
  - '[V] Plugin creator already registered - ::Warp_TRT version 1'
