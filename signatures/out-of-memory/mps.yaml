title: The workload is over PyTorch's memory limit on this Mac
kind: symptom
when:
  - error: MPS backend out of memory
unless:
  # Hosted CI runners refuse even a few bytes.
  - compare: memory.requested < 1 MiB
advice: >-
  Use a smaller batch, input or model, and close other large programs. Setting `PYTORCH_MPS_HIGH_WATERMARK_RATIO=0.0` before
  Python starts lifts the limit, but can freeze the whole system.
fix:
  - {url: 'https://github.com/pytorch/pytorch/issues/105839', text: the same limit, status: background}
must-match: 'RuntimeError: MPS backend out of memory (MPS allocated: 16.90 GB, other allocations: 1.10 GB, max allowed: 18.13 GB). Tried to allocate 512.00 MB on private pool.'
must-not-match: 'RuntimeError: MPS backend out of memory (MPS allocated: 0 bytes, other allocations: 0 bytes, max allowed: 7.93 GB). Tried to allocate 512 bytes on shared pool.'
