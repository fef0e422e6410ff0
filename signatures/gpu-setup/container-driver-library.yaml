title: The container loads a driver library of its own, which the host's driver can't use
confidence: likely
when:
  - any:
      - error: /COMPAT_NOT_SUPPORTED_ON_DEVICE|forward compatibility was attempted/
      - {log: /COMPAT_NOT_SUPPORTED_ON_DEVICE|kernel version \S+ does not match DSO version/, is: nothing-else-failed}
  - any: [words: /docker|container|podman|kubernetes/, code: /\b(docker|podman) run/]
unless:
  - log: Driver/library version mismatch  # then `nvidia-smi` fails too, and the host is at fault
supersedes: [gpu-setup/driver-needs-reboot, cuda-library/tf-gpu-libraries-missing]
advice: >-
  CUDA images carry a forward-compatibility copy of `libcuda`, which is used where the host's driver is older than the image's CUDA, and
  which most desktop GPUs don't support. Update the driver on the host, or take an image for a CUDA that the host's driver supports.
needs: [driver]
must-match: |
  This is in Docker.
  RuntimeError: Unexpected error from cudaGetDeviceCount(). Error 804: forward compatibility was attempted on non supported HW
must-not-match: |
  This is in Docker.
  Failed to initialize NVML: Driver/library version mismatch
