title: The NVIDIA driver is too old for this build's CUDA, or isn't visible
kind: symptom
when:
  - error: [NVIDIA driver on your system is too old, CUDA driver version is insufficient for CUDA runtime version]
unless:
  - is: amd-gpu
lookup: {cuda-drivers: version.cuda-wheel}
proof:
  - error: on your system is too old
advice:
  - when: [{os: linux}]
    say: CUDA {version.cuda-wheel} needs driver {cuda-drivers.linux} or newer.
  - when: [{os: windows}]
    say: CUDA {version.cuda-wheel} needs driver {cuda-drivers.windows} or newer.
  - >-
    Update the driver, or install a build for an older CUDA: one no higher than the "CUDA Version" that `nvidia-smi` shows.
    Installing another toolkit doesn't change what the driver supports.
  - unless: [{error: on your system is too old}]
    say: The same message appears where no NVIDIA driver is visible at all, as in a container without `--gpus all`. Without an NVIDIA GPU, select the CPU.
fix:
  - {url: 'https://github.com/vllm-project/vllm/blob/main/docs/usage/troubleshooting.md', text: drivers that are too old for a build, status: background}
needs: [driver, framework]
must-match:
  body: |
    I use torch 2.11.0+cu130 on Ubuntu.
    RuntimeError: The NVIDIA driver on your system is too old (found version 12040).
  says: CUDA `13.0` needs driver 580 or newer
must-not-match: 'RuntimeError: CUDA error: the provided PTX was compiled with an unsupported toolchain.'
