title: The computation doesn't fit in JAX's memory pool
kind: symptom
confidence: likely
when:
  - error: /(?<!ResourceExhaustedError.{0,9})(?-i:RESOURCE_EXHAUSTED). Out of memory while trying to allocate/
unless:
  - frame: /tensorflow|torch_xla/
  - words: /\btpus?\b/
  - log: /tensorflow\/(core|compiler)|torch_xla/
    none: [error: /(Xla|Jax)RuntimeError/]
advice: >-
  JAX takes 75% of the GPU by default. If it has the GPU to itself, raise that with `XLA_PYTHON_CLIENT_MEM_FRACTION=.95`
  (newer releases call it `XLA_CLIENT_MEM_FRACTION`); if it shares it, set `XLA_PYTHON_CLIENT_PREALLOCATE=false`.
  Otherwise, lower the batch size or rematerialise with `jax.checkpoint`.
fix:
  - url: https://docs.jax.dev/en/latest/gpu_memory_allocation.html
    text: setting how much GPU memory JAX takes
    status: confirmed
needs: [nvidia-smi]
must-match: 'jaxlib.xla_extension.XlaRuntimeError: RESOURCE_EXHAUSTED: Out of memory while trying to allocate 8589934592 bytes.'
must-not-match: 'grpc.RpcError: RESOURCE_EXHAUSTED: Received message larger than max'
