title: A Triton kernel was tuned for a GPU with more on-chip memory
when:
  - error: /out of resource. shared memory, Required. \d+/
advice: >-
  Neither GPU memory nor `/dev/shm` is short, so a smaller batch is unlikely to help. The kernel's block size or `num_stages` has to be
  lowered for this GPU; until then, try a newer release or another backend.
fix:
  - {url: 'https://github.com/OpenSpaceAI/DEST3D/issues/2', text: lowering a kernel's block size, status: background}
needs: [gpu]
must-match: 'triton.runtime.errors.OutOfResources: out of resource: shared memory, Required: 131072, Hardware limit: 101376.'
must-not-match: 'ERROR: Unexpected bus error encountered in worker. This might be caused by insufficient shared memory (shm).'
