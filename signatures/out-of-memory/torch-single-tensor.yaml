title: One tensor is larger than the whole GPU
when:
  - is: torch-gpu-oom
  - any:
      - compare: memory.requested > memory.total
      - error: more than 1EB memory
supersedes:
  - out-of-memory/torch-does-not-fit
  - out-of-memory/torch-fragmentation
  - out-of-memory/gpu-held-elsewhere
  - out-of-memory/torch-grows-over-time
advice:
  - One operation asked for {memory.requested}, and this GPU has {memory.total} in all.
  - >-
    Freeing memory can't help. Check the shapes at the failing line for a very long or large input or an accidental
    broadcast, then shrink or split that operation.
needs: [reproduction]
must-match: 'RuntimeError: CUDA out of memory. Tried to allocate 16.00 GiB (GPU 0; 11.93 GiB total capacity; 4.00 GiB already allocated; 7.33 GiB free; 179.00 KiB cached)'
must-not-match: 'RuntimeError: CUDA out of memory. Tried to allocate 8.00 GiB (GPU 0; 11.93 GiB total capacity; 4.00 GiB already allocated; 7.33 GiB free; 179.00 KiB cached)'
