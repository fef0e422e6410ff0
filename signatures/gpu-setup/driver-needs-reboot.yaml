title: The NVIDIA driver was upgraded while its old kernel module is still loaded
confidence: likely
when:
  - any:
      - error: /Driver\/library version mismatch/
      - {log: '/kernel version [\d.]+ does not match DSO version/', is: nothing-else-failed}
proof:
  - is: worked-before
advice: Reboot the host. If the message stays, two driver installs are present (say, a package and a `.run` installer), and one has to go.
fix:
  - {url: 'https://github.com/NVIDIA/deepops/issues/1186', text: rebooting after a driver upgrade, status: confirmed}
must-match:
  nvidia-smi: 'Failed to initialize NVML: Driver/library version mismatch'
  tensorflow: |
    TensorFlow doesn't see my GPU any more.
    W tensorflow/dso_loader.cc:64] Could not load dynamic library 'libcudnn.so.8'; dlerror: not found
    E tensorflow/cuda_diagnostics.cc:313] kernel version 535.54.3 does not match DSO version 550.90.7
must-not-match: 'Failed to initialize NVML: Unknown Error'
