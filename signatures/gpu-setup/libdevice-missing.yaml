title: XLA can't find CUDA's compiler files
when:
  - error: [libdevice not found at, Can't find libdevice directory]
advice: >-
  Install CUDA's compiler package (`nvcc`), which a runtime-only install lacks. Then set
  `XLA_FLAGS=--xla_gpu_cuda_data_dir=DIR`, where DIR holds `nvvm/libdevice`. The 10 in the file's name is not a CUDA version.
fix:
  - {url: 'https://github.com/tensorflow/tensorflow/issues/58681', text: pointing XLA at libdevice, status: confirmed}
needs: [framework]
must-match: 'InternalError: libdevice not found at ./libdevice.10.bc'
must-not-match: 'ImportError: libcudart.so.10.0: cannot open shared object file: No such file or directory'
