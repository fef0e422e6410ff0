title: This ROCm build has no code for your GPU
confidence: likely
when:
  - any:
      - error: /HIP error. invalid device function|hipErrorNoBinaryForGpu|Cannot read \S*TensileLibrary\S*\.dat/
advice: >-
  Find your GPU's `gfx` name with `rocminfo`, then install a build that lists it, or rebuild with that target. Setting
  `HSA_OVERRIDE_GFX_VERSION` helps only where a close relative of the GPU is supported.
fix:
  - {url: 'https://github.com/ROCm/rocALUTION/issues/197', text: overriding the target on a related GPU, status: background}
needs: [framework]
must-match: 'RuntimeError: HIP error: invalid device function'
must-not-match: 'RuntimeError: CUDA error: invalid device function'
