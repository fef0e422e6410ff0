title: TensorFlow can't see the NVIDIA driver
kind: symptom
when:
  - log: /(load dynamic|dlopen|open CUDA) library \W{0,3}(?P<library>libcuda\.so\.1|nvcuda\.dll)/
  - is: nothing-else-failed
  - any:
      - is: gpu-wanted
      - is: has-nvidia-gpu
        title: /gpu|cuda/
supersedes: [cuda-library/tf-gpu-libraries-missing, cuda-library/tf-startup-warning, gpu-setup/tf-log-noise]
advice: >-
  {library} comes with the NVIDIA driver, not with the CUDA toolkit, and without it TensorFlow falls back to the CPU.
  Get `nvidia-smi` working where TensorFlow runs. A container also needs the NVIDIA Container Toolkit and `--gpus all`.
fix:
  - when: {is: in-container}
    url: https://www.tensorflow.org/install/docker
    text: giving a container the GPU
    status: confirmed
  - {url: 'https://www.tensorflow.org/install/docker', text: giving a container the GPU, status: background}
needs: [nvidia-smi]
must-match: |
  Inside the container the GPU is not detected.
  W dso_loader.cc:64] Could not load dynamic library 'libcuda.so.1'; dlerror: libcuda.so.1: cannot open shared object file
must-not-match: |
  My laptop has no GPU, and training is slow.
  W dso_loader.cc:64] Could not load dynamic library 'libcuda.so.1'; dlerror: libcuda.so.1: cannot open shared object file
