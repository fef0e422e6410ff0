title: A build for NVIDIA GPUs is installed where no GPU is used
confidence: likely
when:
  - library: /(^|\/)(lib)?(cu(da|dart|blas|dnn|fft|rand|solver|sparse|pti)|nvcuda|nvrtc|nvJitLink|nccl)\w*[.\d]*\.(so|dll)/
  - is: library-not-found
  - is: no-gpu
unless:
  - is: [tensorflow-warns-of-a-library, amd-gpu]
supersedes:
  - cuda-library/cudnn-missing
  - cuda-library/driver-library-missing
  - cuda-library/other-cuda-major
  - cuda-library/tensorrt-or-nccl-missing
  - cuda-library/toolkit-library-missing
advice:
  - '{library} is NVIDIA''s, and running on the CPU has no use for it. Replace the package that wants it with its CPU build.'
  - when: [{frame: /\/torch\//}]
    say: For PyTorch, uninstall `torch`, and install it from `https://download.pytorch.org/whl/cpu`.
must-match:
  body: |
    My laptop has no GPU.
    ImportError: libcublas.so.12: cannot open shared object file: No such file or directory
  says: CPU build
must-not-match: |
  The program finds no GPU.
  ImportError: libcublas.so.12: cannot open shared object file: No such file or directory
