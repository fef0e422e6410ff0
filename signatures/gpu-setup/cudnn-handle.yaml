title: cuDNN could not start, most often for lack of free GPU memory
confidence: likely
when:
  - any:
      - error: /could not create cudnn handle. CUDNN_STATUS_(INTERNAL_ERROR|ALLOC_FAILED)/
      - error: /Failed to get convolution algorithm|GetConvolveAlgorithms/
        log: /could not create cudnn handle. CUDNN_STATUS_(INTERNAL_ERROR|ALLOC_FAILED)/
unless:
  - log: Loaded runtime CuDNN library
advice: >-
  TensorFlow claims nearly all of the GPU at start, which can leave nothing for cuDNN's handle. Set
  `TF_FORCE_GPU_ALLOW_GROWTH=true` before Python starts, and stop other programs that use the GPU. A faulty driver can look the same.
fix:
  - {url: 'https://www.tensorflow.org/guide/gpu#limiting_gpu_memory_growth', text: limiting TensorFlow's memory growth, status: background}
needs: [nvidia-smi]
must-match: |
  E cuda_dnn.cc:329] Could not create cudnn handle: CUDNN_STATUS_INTERNAL_ERROR
  UnknownError: Failed to get convolution algorithm.
must-not-match: |
  E cuda_dnn.cc:319] Loaded runtime CuDNN library: 7.4.2 but source was compiled with: 7.6.0.
  UnknownError: Failed to get convolution algorithm.
