"""The real build. TensorRT runs only in a child process, so a crash or a hang is evidence."""
