cause: plan.corrupt
title: The plan has bytes after its end
check: plan.damage.too_long
effect: fails
why: >
  TensorRT requires the data to have exactly the length in its header. The file was appended to, was written over a
  longer one, or belongs to a program that adds data of its own.
fixes:
  - text: Write it again, to a new file.
    code: open("{plan}", "wb").write(plan)
  - If another program wrote it, load it with that program.
sources:
  - Measured with TensorRT for RTX 1.7.1
examples:
  - files:
      net.engine: !!binary dnRydAAAAAAAAAAAAAAAAD8AAAAAAAAACgMAGgAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==
counterexamples:
  - files:
      net.engine: !!binary ZnRydAAAAAAAAAAAAAAAAEAAAAAAAAAACgMAGgAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==
