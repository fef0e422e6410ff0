title: The model, its context and its buffers don't fit on the GPU together
confidence: likely
when:
  - error: [/cudaMalloc failed. out of memory/, ErrorOutOfDeviceMemory]
  - log: /ggml_(backend|vulkan|gallocr|cuda)|llama_(model|init|new|kv)/
unless:
  - is: regression
  - error: exceeds device memory allocation limit
  - error: pinned memory  # that is the host's
  - compare: memory.requested > 200 GiB
advice: >-
  Lower the context size (`-c`), the number of layers on the GPU (`-ngl`) or the micro-batch (`-ub`), or take a smaller
  quantisation. Without `-c`, some builds reserve the model's whole context.
must-match: 'ggml_backend_cuda_buffer_type_alloc_buffer: allocating 9216.00 MiB on device 0: cudaMalloc failed: out of memory'
must-not-match:
  regression: |
    This worked before I updated.
    ggml_backend_cuda_buffer_type_alloc_buffer: allocating 9216.00 MiB on device 0: cudaMalloc failed: out of memory
  pinned: 'ggml_vulkan: Failed to allocate pinned memory (vk::Device::allocateMemory: ErrorOutOfDeviceMemory)'
