title: cuBLAS and cuBLASLt come from different installs
when:
  - symbol: /^cublasLt/
advice: >-
  cuBLAS needs {symbol} from the cuBLASLt of its own release, and loaded another. Remove the system's CUDA folder
  from `LD_LIBRARY_PATH`, or put the environment's `nvidia/cublas/lib` first there.
fix:
  - {url: 'https://github.com/pytorch/pytorch/issues/103832', text: "or keep the system's copy, by uninstalling the environment's", status: confirmed}
needs: [library-path, torch]
must-match: 'OSError: /env/site-packages/nvidia/cublas/lib/libcublas.so.11: symbol cublasLtGetStatusString version libcublasLt.so.11 not defined in file libcublasLt.so.11 with link time reference'
must-not-match: 'OSError: libcublasLt.so.11: cannot open shared object file: No such file or directory'
