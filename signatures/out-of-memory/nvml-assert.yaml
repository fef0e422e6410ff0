title: The GPU ran out of memory, and PyTorch failed to word the error
kind: symptom
confidence: likely
when:
  - error: /NVML_SUCCESS == r INTERNAL ASSERT FAILED.*CUDACachingAllocator/
advice: >-
  On a MIG slice or a Jetson, the query that builds the out-of-memory message fails too, and gives this assertion. Lower
  the batch size or use a smaller model, measured against the memory of the slice.
fix:
  - {url: 'https://github.com/pytorch/pytorch/issues/112377', text: the same assertion on a MIG slice, status: background}
needs: [gpu]
must-match: 'RuntimeError: NVML_SUCCESS == r INTERNAL ASSERT FAILED at "../c10/cuda/CUDACachingAllocator.cpp":830'
must-not-match: 'RuntimeError: handle != nullptr INTERNAL ASSERT FAILED at "../aten/src/ATen/cuda/CublasHandlePool.cpp":42'
