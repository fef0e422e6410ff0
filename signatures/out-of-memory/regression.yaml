title: Something that changed has raised the memory use
confidence: likely
when:
  - any:
      - is: torch-gpu-oom
      - error:
          - /(failed.|error.|vs\. 0\))\s+out of memory|OOM when allocating|MPS backend out of memory|Out of memory (while trying|error on GPU)/
          - /ErrorOutOfDeviceMemory|to allocate (CUDA|ROCm|Vulkan|SYCL)\d+ buffer|requires more system memory|\[metal::malloc\]/
          - /Failed to allocate memory for requested buffer|node running low on memory|DefaultCPUAllocator. (can't allocate|not enough)/
  - is: regression
  - is: [worked-before, works-elsewhere]  # these withhold other advice, and are what this one answers
unless:
  - compare: memory.outside > 25% of memory.total
supersedes:
  - out-of-memory/ggml-buffer
  - out-of-memory/gpu-full
  - out-of-memory/host-allocation
  - out-of-memory/jax
  - out-of-memory/metal-buffer
  - out-of-memory/mps
  - out-of-memory/ollama-system-memory
  - out-of-memory/onnxruntime-arena
  - out-of-memory/paddle-gpu
  - out-of-memory/ray-node
  - out-of-memory/tf-does-not-fit
  - out-of-memory/torch-does-not-fit
  - out-of-memory/torch-fragmentation
  - out-of-memory/torch-grows-over-time
  - out-of-memory/torch-single-tensor
advice: >-
  If the same workload used to fit, this is a regression, and shrinking the workload would only hide it. Go back to the
  last version that worked, with the same settings and nothing else running, and then update one package at a time. The
  last version that fits and the first that doesn't are what a maintainer needs.
must-match:
  last-week: |
    This worked until last week.
    torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 256.00 MiB.
  updated: |
    This worked before I updated.
    ggml_backend_cuda_buffer_type_alloc_buffer: allocating 9216.00 MiB on device 0: cudaMalloc failed: out of memory
must-not-match:
  a-kind-of-model: |
    I am fitting a logistic regression on images.
    torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 256.00 MiB.
  later-in-the-run: |
    It ran fine until epoch 3.
    torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 256.00 MiB.
  a-programs-tip: |
    torch.OutOfMemoryError: Allocation on device
    If the workflow worked before, check its batch size.
