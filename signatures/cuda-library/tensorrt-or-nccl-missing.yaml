title: TensorRT or NCCL is missing
kind: symptom
when:
  - library: /(^|\/)(lib)?(nvinfer|nvonnxparser|nvparsers|nccl)\w*\.(so|dll)/
  - is: library-not-found
unless:
  - is: tensorflow-warns-of-a-library
advice:
  - when: [{library: nccl}]
    say: '{library} belongs to NCCL.'
  - unless: [{library: nccl}]
    say: '{library} belongs to TensorRT.'
  - >-
    It is installed separately from the CUDA toolkit, and the number in the file's name is its own major version. Install
    that version, and put its folder on the library search path.
needs: [framework, library-path]
must-match: 'ImportError: libnvinfer.so.8: cannot open shared object file: No such file or directory'
must-not-match: "W dso_loader.cc:64] Could not load dynamic library 'libnvinfer.so.7'; dlerror: libnvinfer.so.7: cannot open shared object file"
