title: A package and the environment are on different sides of CUDA 13
when:
  - any:
      - library: /(cudart|cublas(Lt)?|nvrtc|nvJitLink|cupti)(\.so\.|(64)?_)(?P<wanted>12)/
        any:
          - log: /(nvidia[\/\\]cu|\+cu|(cudart|cublas|nvrtc)\.so\.|\/cuda-)(?P<present>13)/
          - code: /(whl\/cu|\+cu|nvidia[\/\\]cu)(?P<present>13)/
          - prose: /(\+cu|(?<!supports? |up to )\bcuda ?)(?P<present>13)/
      - library: /(cudart|cublas(Lt)?|nvrtc|nvJitLink|cupti)(\.so\.|(64)?_)(?P<wanted>13)/
        any:
          - log: /(\+cu|cuda-runtime-cu|(cudart|cublas|nvrtc)\.so\.|\/cuda-)(?P<present>12)/
          - code: /(whl\/cu|\+cu)(?P<present>12)/
          - prose: /(\+cu|\bcuda ?)(?P<present>12)/
  - is: library-not-found
supersedes: [cuda-library/toolkit-library-missing]
advice:
  - '{library} belongs to CUDA {wanted}, and your report shows CUDA {present}.'
  - >-
    Neither version's libraries can stand in for the other's. Install a build of the failing package for the CUDA that you
    have, or make a new environment in which it and your framework use the same one.
fix:
  - when: {frame: /\/vllm\//, none: [is: importing-torch]}
    url: https://docs.vllm.ai/en/latest/getting_started/installation/gpu/
    text: installing vLLM into a new environment
    status: confirmed
must-match:
  wants-12:
    body: "torch==2.9.0+cu130\nImportError: libcudart.so.12: cannot open shared object file: No such file or directory"
    says: belongs to CUDA `12`, and your report shows CUDA `13`
  wants-13: "torch==2.8.0+cu128\nImportError: libcudart.so.13: cannot open shared object file: No such file or directory"
must-not-match: |
  | NVIDIA-SMI 580.65    Driver Version: 580.65    CUDA Version: 13.0 |
  ImportError: libcudart.so.12: cannot open shared object file: No such file or directory
