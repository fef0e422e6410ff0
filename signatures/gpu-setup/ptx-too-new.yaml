title: The driver is older than the toolkit that made this code
when:
  - error: the provided PTX was compiled with an unsupported toolchain
advice: >-
  The driver has to compile this PTX at run time, so it must be at least as new as the CUDA toolkit that produced it, minor
  version included. Update the driver, or use a build for a CUDA no higher than the "CUDA Version" that `nvidia-smi` shows.
fix:
  - {url: 'https://github.com/vllm-project/vllm/blob/main/docs/usage/troubleshooting.md', text: vLLM's notes on this error, status: confirmed}
needs: [driver, cuda]
must-match: 'RuntimeError: CUDA error: the provided PTX was compiled with an unsupported toolchain.'
must-not-match: 'RuntimeError: CUDA error: no kernel image is available for execution on the device'
