title: The context's cache doesn't fit in memory
confidence: likely
when:
  - log: /\bn_ctx += (?P<context>[1-9]\d{4,})/
  - error: /(failed|unable) to allocate|out of memory|OutOf(Device|Host)Memory|insufficient memory/
  - any:
      - compare: memory.cache > 50% of memory.device
      - {compare: memory.cache > 12 GiB, none: [compare: memory.device > 0 B]}
      - {log: /failed to allocate buffer for kv cache/, compare: memory.requested > 4 GiB}
proof:
  - compare: memory.cache > memory.device
supersedes: [out-of-memory/ggml-buffer]
unless:
  - is: regression
advice:
  - Your log shows a context of {context} tokens, whose cache alone takes {memory.cache}.
  - unless: [{compare: memory.cache > 0 B}]
    say: Your log shows a context of {context} tokens, and its cache asked for {memory.requested}.
  - The GPU has {memory.device} to offer.
  - The cache grows with the context, whatever the size of the model's file, so lower the context.
  - when: [{is: run-by-ollama}]
    say: In Ollama, set `num_ctx`, and keep in mind that it is multiplied by the number of parallel requests.
  - unless: [{is: run-by-ollama}]
    say: In llama.cpp, pass `-c 4096`, for example. Without a length, some builds reserve the model's whole context.
fix:
  - when: {is: run-by-ollama}
    url: https://github.com/ollama/ollama/blob/main/docs/faq.mdx#how-does-ollama-handle-concurrent-requests
    text: how context and parallel requests take memory
    status: background
  - {url: 'https://github.com/ggml-org/llama.cpp/issues/8817', text: passing a smaller context, status: confirmed}
must-match:
  metal:
    body: |
      llama_context: n_ctx = 65536
      ggml_metal_init: recommendedMaxWorkingSetSize = 10922.67 MB
      llama_kv_cache: size = 24576.00 MiB (65536 cells, 32 layers)
      ggml_backend_metal_buffer_type_alloc_buffer: error: failed to allocate buffer, size = 4200.00 MiB
    says: ['`65536` tokens', takes 24 GiB, has 10.7 GiB, -c 4096]
  the-cache-itself:
    body: |
      llama_context: n_ctx = 262144
      ggml_backend_cuda_buffer_type_alloc_buffer: allocating 36864.00 MiB on device 0: cudaMalloc failed: out of memory
      llama_init_from_model: failed to initialize the context: failed to allocate buffer for kv cache
    says: asked for 36 GiB
must-not-match: |
  llama_model_load_from_file_impl: using device CUDA0 (NVIDIA L4) - 22000 MiB free
  llama_context: n_ctx = 16384
  llama_kv_cache: size = 2048.00 MiB (16384 cells, 32 layers)
  ggml_backend_cuda_buffer_type_alloc_buffer: allocating 1200.00 MiB on device 0: cudaMalloc failed: out of memory
