title: The NVIDIA driver isn't visible
kind: symptom
when:
  - library: /(^|\/)(libcuda\.so|nvcuda\.dll|libnvidia-ml\.so)/
  - is: library-not-found
unless:
  - is: tensorflow-warns-of-a-library
advice:
  - '{library} comes with the NVIDIA driver. No CUDA toolkit or pip package replaces it.'
  - >-
    Get `nvidia-smi` working first. A container also needs the NVIDIA Container Toolkit and `--gpus all`, and has no
    driver while its image is being built. Without an NVIDIA GPU, use a CPU build.
fix:
  - when: {is: in-container}
    url: https://www.tensorflow.org/install/docker
    text: giving a container the GPU
    status: confirmed
  - {url: 'https://www.tensorflow.org/install/docker', text: giving a container the GPU, status: background}
needs: [nvidia-smi]
must-match: './serve: error while loading shared libraries: libcuda.so.1: cannot open shared object file: No such file or directory'
must-not-match: 'ImportError: libcudart.so.12: cannot open shared object file: No such file or directory'
