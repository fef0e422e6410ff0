title: An older NCCL is loaded in place of the one that is needed
when:
  - symbol: /^nccl\w+$/
lookup: {nccl: symbol}
advice:
  - '{symbol} first appeared in NCCL {nccl.nccl}.'
  - >-
    An older `libnccl.so.2` was found first: the system's, or one from another package (the packages for
    two CUDA versions overwrite each other's). Remove that copy from the environment or from `LD_LIBRARY_PATH`, then reinstall the NCCL
    that your framework requires.
fix:
  - {url: 'https://github.com/pytorch/pytorch/issues/119932', text: removing the competing NCCL, status: confirmed}
needs: [framework, library-path]
must-match:
  body: 'ImportError: /env/site-packages/torch/lib/libtorch_cuda.so: undefined symbol: ncclCommRegister'
  says: NCCL 2.19.1
must-not-match: 'ImportError: /env/site-packages/comm/_C.so: undefined symbol: _ZN4comm4nccl4initEv'
