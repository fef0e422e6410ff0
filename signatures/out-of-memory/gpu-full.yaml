title: The GPU ran out of memory
kind: symptom
confidence: likely
when:
  - error:
      - /cudaSuccess \(2 vs\. 0\)\s+out of memory/
      - /(CUDA|HIP) (runtime )?error ?(\(2\) ?)?. out of memory/
      - /THCudaCheck FAIL.* out of memory/
      - /(Native API returns. -?\d+ \()?(UR_RESULT|PI)_ERROR_OUT_OF_DEVICE_MEMORY/
unless:
  - log: /ggml|llama_/
  - is: torch-gpu-oom
  - is: ollama
    none: [frame: /\/torch\//]
advice:
  - Either the workload is too large for this GPU, or another process holds part of it.
  - unless: [{is: other-gpu}]
    say: Check `nvidia-smi` before the run.
  - If the GPU is free, lower the batch size or the input resolution, or use a smaller model.
needs: [nvidia-smi, rocm-smi]
must-match:
  cuda: 'F0412 10:02:11.000000  4242 syncedmem.cpp:71] Check failed: error == cudaSuccess (2 vs. 0)  out of memory'
  rocm: {body: 'RuntimeError: HIP error: out of memory', says: lower the batch size}
  intel: {body: 'RuntimeError: Native API failed. Native API returns: 39 (UR_RESULT_ERROR_OUT_OF_DEVICE_MEMORY)', says: smaller model}
must-not-match: 'F0412 10:02:11.000000  4242 common.cpp:152] Check failed: error == cudaSuccess (30 vs. 0)  unknown error'
