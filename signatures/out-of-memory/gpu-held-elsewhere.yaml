title: Something else is holding the GPU's memory
confidence: likely
when:
  - is: torch-gpu-oom
  - compare: memory.outside > 25% of memory.total
  - compare: memory.outside > 2 GiB
unless:
  - is: memory-was-free
supersedes: [out-of-memory/torch-does-not-fit, out-of-memory/torch-fragmentation, out-of-memory/torch-grows-over-time]
proof:
  - error: /Process \d+ has.*Process \d+ has|Process \d+ has.*this process has/
advice:
  - >-
    Of this GPU's {memory.total}, {memory.outside} is held outside PyTorch, by another process or by another library in
    this one. Look there before shrinking the batch.
  - unless: [{is: other-gpu}]
    say: Find the holder in `nvidia-smi`, or pick a free GPU with `CUDA_VISIBLE_DEVICES`.
  - when: [{is: amd-gpu}]
    say: Find the holder with `rocm-smi --showpids`, or pick a free GPU with `HIP_VISIBLE_DEVICES`.
  - when: [{any: [{code: /import (tensorflow|jax)/}, {log: /tensorflow\/(core|stream_executor|compiler)/}]}]
    say: TensorFlow and JAX claim most of a GPU as soon as they use it, so hide it from them if they only load data.
fix:
  - url: https://docs.pytorch.org/docs/stable/notes/faq.html#my-gpu-memory-isn-t-freed-properly
    text: workers left from an earlier run
    status: background
needs: [nvidia-smi, rocm-smi]
must-match:
  cuda: 'RuntimeError: CUDA out of memory. Tried to allocate 978.00 MiB (GPU 0; 15.98 GiB total capacity; 0 bytes already allocated; 630.00 MiB free; 0 bytes cached)'
  rocm:
    body: 'torch.OutOfMemoryError: HIP out of memory. Tried to allocate 90.00 MiB. GPU 0 has a total capacity of 15.98 GiB of which 20.00 MiB is free. Of the allocated memory 2.10 GiB is allocated by PyTorch, and 30.00 MiB is reserved by PyTorch but unallocated.'
    says: the output of `rocm-smi`
must-not-match: 'torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 90.00 MiB. GPU 0 has a total capacity of 15.98 GiB of which 20.00 MiB is free. Process 77 has 15.90 GiB memory in use. Of the allocated memory 15.10 GiB is allocated by PyTorch, and 30.00 MiB is reserved by PyTorch but unallocated.'
