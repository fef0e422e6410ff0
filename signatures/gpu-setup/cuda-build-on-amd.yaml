title: This is a CUDA build of PyTorch, on an AMD GPU
confidence: likely
when:
  - error: Found no NVIDIA driver on your system
  - is: amd-gpu
advice: >-
  The default wheels of PyTorch support only NVIDIA GPUs, and installing another package can replace a ROCm build with one.
  Uninstall torch, then install its ROCm build, whose version has `+rocm` in it.
fix:
  - {url: 'https://pytorch.org/get-started/previous-versions', text: install commands for each build, status: background}
needs: [torch]
must-match: |
  This is on an RX 7900 XTX.
  RuntimeError: Found no NVIDIA driver on your system.
must-not-match: |
  This is on an RTX 4090.
  RuntimeError: Found no NVIDIA driver on your system.
