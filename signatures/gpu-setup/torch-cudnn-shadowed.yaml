title: Another cuDNN is loaded in place of PyTorch's own
when:
  - error: 'cuDNN version incompatibility: PyTorch was compiled against'
advice:
  - PyTorch's wheels bring their own cuDNN, and a different one was found first. Take its folder off the library search path.
  - when: [{os: linux}]
    say: That path is `LD_LIBRARY_PATH`.
needs: [library-path]
must-match: 'RuntimeError: cuDNN version incompatibility: PyTorch was compiled  against (9, 1, 0) but found runtime version (8, 9, 7).'
must-not-match: 'RuntimeError: cuDNN error: CUDNN_STATUS_NOT_SUPPORTED'
