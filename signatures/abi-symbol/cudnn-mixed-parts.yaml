title: Parts of two cuDNN releases are mixed
when:
  - symbol: /./
  - error: /version libcudnn_\w+\.so/
advice: >-
  cuDNN is several libraries that must all come from one release, and here a system copy and a bundled one were both
  used. Leave only one visible: with pip's wheels, remove the system's cuDNN folder from `LD_LIBRARY_PATH`.
fix:
  - when: {any: [log: /torch/, words: /torch/], none: [installed: torch>=2.4]}
    url: https://github.com/pytorch/pytorch/issues/119989
    text: moving to torch 2.4, or unsetting the search path
    status: confirmed
  - url: https://github.com/pytorch/pytorch/issues/119989
    text: the same mix under PyTorch
    status: background
needs: [library-path, framework]
must-match: 'Could not load library libcudnn_cnn_train.so.8. Error: /usr/lib/libcudnn_cnn_train.so.8: undefined symbol: _ZN5cudnn3cnn5infer4initEv, version libcudnn_cnn_infer.so.8'
must-not-match: 'Could not load library libcudnn_cnn_infer.so.8. Error: libcudnn_cnn_infer.so.8: cannot open shared object file: No such file or directory'
