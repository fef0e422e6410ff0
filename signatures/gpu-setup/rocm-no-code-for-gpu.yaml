title: This ROCm build has no code for your GPU
confidence: likely
when:
  - any:
      - error: /(HIP|ROCm) error. (invalid device function|no kernel image is available)|hipError(NoBinaryForGpu|InvalidDeviceFunction)|Cannot read \S*TensileLibrary\S*\.dat/
advice: >-
  Find your GPU's `gfx` name with `rocminfo`, then install a build that lists it, or rebuild with that target. Setting
  `HSA_OVERRIDE_GFX_VERSION` helps only where a close relative of the GPU is supported.
fix:
  - {url: 'https://github.com/ROCm/rocALUTION/issues/197', text: overriding the target on a related GPU, status: background}
must-match:
  in-words: 'RuntimeError: HIP error: invalid device function'
  by-its-name: "rocBLAS error from hip error code: 'hipErrorInvalidDeviceFunction':98"
  from-ggml: 'ROCm error: invalid device function'
must-not-match: 'RuntimeError: CUDA error: invalid device function'
