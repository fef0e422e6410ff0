title: ONNX Runtime ran out of memory
kind: symptom
confidence: likely
when:
  - error: /Failed to allocate memory for requested buffer of size \d+|Available memory of \d+ is smaller than requested bytes/
advice:
  - >-
    Run fewer threads or sessions at once, since each needs memory of its own, or use a smaller input or batch. With the
    CUDA provider, this is the GPU's memory.
  - when: [{error: Available memory of}]
    say: The limit in the message comes from the provider's `gpu_mem_limit`, so raise that if the GPU has room.
must-match: 'RuntimeError: bfc_arena.cc:376 AllocateRawInternal Failed to allocate memory for requested buffer of size 52428800'
must-not-match: 'RuntimeError: Non-zero status code returned while running Reshape node.'
