title: cuBLAS could not start, for lack of memory or after an earlier GPU error
kind: symptom
confidence: likely
when:
  - any:
      - error: /CUBLAS_STATUS_(ALLOC_FAILED|NOT_INITIALIZED) when calling .cublasCreate|failed to create cublas handle. CUBLAS_STATUS_(ALLOC_FAILED|NOT_INITIALIZED)/
      - error: /Blas \w+ launch failed/
        log: /failed to create cublas handle. CUBLAS_STATUS_(ALLOC_FAILED|NOT_INITIALIZED)/
unless:
  - log: /Assertion .* failed/
advice:
  - Either the GPU had no memory left for cuBLAS, or an earlier out-of-range index broke its context. Try first on a GPU that nothing else is using.
  - when: [{log: tensorflow}]
    say: TensorFlow claims nearly all of the GPU at start, which `TF_FORCE_GPU_ALLOW_GROWTH=true` prevents.
  - If memory is plentiful, run the same input on the CPU, which reports a bad index plainly.
fix:
  - {url: 'https://github.com/tensorflow/tensorflow/issues/9489', text: the same error on a full GPU, status: background}
needs: [nvidia-smi]
must-match: 'RuntimeError: CUDA error: CUBLAS_STATUS_ALLOC_FAILED when calling `cublasCreate(handle)`'
must-not-match: 'RuntimeError: CUDA error: CUBLAS_STATUS_INVALID_VALUE when calling `cublasSgemm(handle, opa, opb)`'
