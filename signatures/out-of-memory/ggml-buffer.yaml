title: The model and its buffers don't fit in the GPU's memory
kind: symptom
confidence: likely
when:
  - any:
      - error: /(unable|failed) to allocate (CUDA|ROCm|Vulkan|SYCL)\d+ buffer/
      - error: /cudaMalloc failed. out of memory|ErrorOutOfDeviceMemory|(CUDA|ROCm) error. out of memory/
        any: [log: /ggml_(backend|vulkan|gallocr|cuda)|llama_(model|init|new|kv)|llama runner process/, is: ollama]
unless:
  - error: exceeds device memory allocation limit
  - error: pinned memory  # that is the host's
  - compare: memory.requested > 200 GiB
  - frame: /\/torch\//
advice:
  - Take a smaller model or quantisation.
  - when: [{is: language-model-runner}]
    say: Or use a shorter context, or put fewer layers on the GPU.
  - unless: [{is: language-model-runner}]
    say: Or run it on the CPU.
  - when: [{is: ollama}]
    say: >-
      In Ollama, the options are `num_ctx` and `num_gpu`. Each of the `OLLAMA_NUM_PARALLEL` requests has a context of its
      own, so set that to 1.
  - when: [{is: language-model-runner}]
    unless: [{is: ollama}]
    say: >-
      In llama.cpp, the flags are `-c` and `-ngl`, and a lower `-ub` also helps. Without `-c`, some builds reserve the
      model's whole context.
fix:
  - when: {is: ollama}
    url: https://github.com/ollama/ollama/issues/8597#issuecomment-2614533288
    text: making room in Ollama
    status: confirmed
  - when: {is: language-model-runner}
    url: https://github.com/ggml-org/llama.cpp/issues/8817
    text: passing a smaller context
    status: confirmed
must-match:
  llama.cpp:
    body: |
      ggml_backend_cuda_buffer_type_alloc_buffer: allocating 9216.00 MiB on device 0: cudaMalloc failed: out of memory
      llama_init_from_model: failed to allocate compute buffers
    says: -ngl
  ollama: {body: 'Error: llama runner process has terminated: cudaMalloc failed: out of memory', says: num_ctx}
must-not-match:
  pinned: 'ggml_vulkan: Failed to allocate pinned memory (vk::Device::allocateMemory: ErrorOutOfDeviceMemory)'
