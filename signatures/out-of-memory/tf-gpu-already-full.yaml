title: The GPU was already full when the model was initialised
confidence: likely
when:
  - error: /OOM when allocating (a )?(temporary )?tensor/
  - error: /Initializer\/|Op:(RandomUniform|TruncatedNormal|RandomStandardNormal|StatelessRandom\w+)/
  - compare: memory.requested < 128 MiB
unless:
  - error: /device:CPU|allocator (mkl)?cpu/
supersedes: [out-of-memory/tf-does-not-fit]
advice:
  - >-
    Only {memory.requested} was requested, during initialisation, before any data was read. Another process is probably
    holding the GPU, so wait for it or use a free one.
  - unless: [{is: other-gpu}]
    say: '`nvidia-smi` shows the holder, and `CUDA_VISIBLE_DEVICES` picks a GPU.'
fix:
  - url: https://www.tensorflow.org/guide/gpu#limiting_gpu_memory_growth
    text: why one TensorFlow job takes a whole card
    status: background
needs: [nvidia-smi, rocm-smi]
must-match:
  body: |
    ResourceExhaustedError: OOM when allocating tensor with shape[1024,256] and type float on /device:GPU:0 by allocator GPU_0_bfc
      [[node dense/kernel/Initializer/truncated_normal]]
  says: Only 1 MiB was requested
must-not-match: |
  ResourceExhaustedError: OOM when allocating tensor with shape[802816,4096] and type float on /device:GPU:0 by allocator GPU_0_bfc
    [[node dense/kernel/Initializer/truncated_normal]]
