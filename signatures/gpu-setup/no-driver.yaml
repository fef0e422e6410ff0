title: No NVIDIA driver is visible
kind: symptom
when:
  - error: Found no NVIDIA driver on your system
unless:
  - is: other-gpu
advice:
  - This is a CUDA build of PyTorch, and the code asked for the GPU.
  - when: [{is: no-gpu}]
    say: With no NVIDIA GPU, select the CPU, in the program's device setting or wherever the code says `cuda`.
  - unless: [{is: no-gpu}]
    say: >-
      If the machine has an NVIDIA GPU, get `nvidia-smi` working there first; a container also needs the NVIDIA Container
      Toolkit and `--gpus all`. If it has none, select the CPU.
needs: [nvidia-smi]
must-match: 'RuntimeError: Found no NVIDIA driver on your system. Please check that you have an NVIDIA GPU and installed a driver'
must-not-match: 'AssertionError: Torch not compiled with CUDA enabled'
