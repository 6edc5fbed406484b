cause: plan.corrupt
title: The loader took the start of a plain plan for Ultralytics' metadata
log: ['json\.loads\(f\.read\(meta_len\)|autobackend\.py.*in __init__\n\s*UnicodeDecodeError']
beside: ['^\s*(?:UnicodeDecodeError|json\.decoder\.JSONDecodeError|MemoryError)']
explains: [memory.host]
why: >
  Ultralytics writes a length and some JSON before the plan, and older releases of its loader expect them. This plan
  came from trtexec or another tool, and has none.
fixes:
  - text: Update Ultralytics, or export the plan with it.
    command: yolo export model=model.pt format=engine
sources:
  - https://github.com/ultralytics/ultralytics/pull/10152
examples:
  - |
    metadata = json.loads(f.read(meta_len).decode("utf-8"))
    UnicodeDecodeError: 'utf-8' codec can't decode byte 0xa0 in position 12: invalid start byte
counterexamples:
  - metadata = json.loads(f.read(meta_len).decode("utf-8"))
