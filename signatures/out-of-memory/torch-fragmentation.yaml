title: GPU memory is fragmented
confidence: likely
when:
  - is: torch-gpu-oom
  - compare: memory.slack >= memory.requested
  - compare: memory.slack >= 10% of memory.total
supersedes: [out-of-memory/torch-does-not-fit, out-of-memory/torch-grows-over-time]
advice:
  - PyTorch has {memory.slack} reserved and unused, but in pieces too small for the {memory.requested} that it needs.
  - when: [{error: expandable_segments}, {error: CUDA out of memory}]
    unless: [{is: os-known, os: windows}]  # its builds have no expandable segments
    say: Set `PYTORCH_CUDA_ALLOC_CONF=expandable_segments:True` before Python starts.
  - when: [{error: CUDA out of memory}, {any: [os: windows, none: [error: expandable_segments]]}]
    say: Set `PYTORCH_CUDA_ALLOC_CONF=max_split_size_mb:128` before Python starts.
  - when: [{error: HIP out of memory}]
    say: Set `PYTORCH_HIP_ALLOC_CONF=max_split_size_mb:128` before Python starts.
  - Inputs of a fixed size also help. Emptying the cache doesn't, since the allocator has tried that already.
fix:
  - url: https://docs.pytorch.org/docs/stable/notes/cuda.html#optimizing-memory-usage-with-pytorch-cuda-alloc-conf
    text: the allocator's settings
    status: background
needs: [torch]
must-match:
  body: 'RuntimeError: CUDA out of memory. Tried to allocate 152.00 MiB (GPU 0; 31.72 GiB total capacity; 24.89 GiB already allocated; 6.12 MiB free; 30.70 GiB reserved in total by PyTorch)'
  says: 5.8 GiB reserved and unused
must-not-match: 'RuntimeError: CUDA out of memory. Tried to allocate 138.00 MiB (GPU 0; 15.90 GiB total capacity; 14.12 GiB already allocated; 8.44 MiB free; 410.41 MiB cached) Try max_split_size_mb to avoid fragmentation.'
