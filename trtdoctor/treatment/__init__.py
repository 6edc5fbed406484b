"""The workflows that write a model: `fix` and `reduce`. They stand above the pipeline, and run it as they need."""
