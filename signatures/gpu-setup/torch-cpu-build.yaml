title: This PyTorch has no CUDA support, and the code asked for CUDA
when:
  - error: Torch not compiled with CUDA enabled
unless:
  - prose: /\b(xpu|arc|ipex|intel gpu|npu)\b/
  - log: /intel_extension_for_pytorch|ipex_llm/
advice:
  - when: [{os: macos}]
    say: Macs have no CUDA, so select `mps` or `cpu` as the device.
  - unless: [{os: macos, log: '/\/Users\/|\/opt\/homebrew/'}, {os: macos, prose: '/\bmac(os|book)?\b/'}, {is: [amd-gpu, no-gpu]}]
    say: With an NVIDIA GPU, uninstall torch and install a CUDA build, whose version ends in `+cu…`. Without one, select `cpu` as the device.
  - when: [{is: no-gpu}]
    say: With no GPU, select the CPU, in the program's device setting or wherever the code says `cuda`.
  - when: [{is: amd-gpu}]
    say: For an AMD GPU, uninstall torch and install its ROCm build.
  - Drivers and toolkits have no bearing on this message.
fix:
  - {url: 'https://pytorch.org/get-started/previous-versions', text: install commands for each build, status: background}
needs: [os]
must-match:
  unknown-system: {body: 'AssertionError: Torch not compiled with CUDA enabled', says: install a CUDA build}
  mac:
    body: |
      File "/Users/lab/env/torch/cuda/__init__.py", line 310, in _lazy_init
      AssertionError: Torch not compiled with CUDA enabled
    says: select `mps`
  container-on-a-mac:
    body: |
      This is in Docker, on my MacBook.
      File "/usr/lib/python3/dist-packages/torch/cuda/__init__.py", line 310, in _lazy_init
      AssertionError: Torch not compiled with CUDA enabled
    says: select `cpu`
must-not-match: 'RuntimeError: Found no NVIDIA driver on your system.'
