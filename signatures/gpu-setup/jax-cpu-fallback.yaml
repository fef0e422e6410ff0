title: JAX's CUDA plugin isn't installed
when:
  - log: CUDA-enabled jaxlib is not installed
  - is: gpu-wanted
unless:
  - is: failed
advice: >-
  Install `jax[cuda12]` (for driver 525 or newer) or `jax[cuda13]` (580 or newer). These are for Linux and WSL2, and bring
  their own CUDA libraries.
fix:
  - {url: 'https://github.com/jax-ml/jax/blob/main/docs/installation.md', text: installing JAX for NVIDIA GPUs, status: confirmed}
needs: [jax, driver]
must-match: |
  JAX doesn't use my GPU.
  WARNING:jax._src.xla_bridge:An NVIDIA GPU may be present on this machine, but a CUDA-enabled jaxlib is not installed. Falling back to cpu.
must-not-match: |
  The gradient is wrong for negative inputs.
  WARNING:jax._src.xla_bridge:An NVIDIA GPU may be present on this machine, but a CUDA-enabled jaxlib is not installed. Falling back to cpu.
