title: The NVIDIA driver's library is older than this build needs
confidence: likely
when:
  - symbol: /^cu(?-i:[A-Z])\w+$/
advice: >-
  {symbol} belongs to the driver's `libcuda.so.1`, and the copy that got loaded lacks it. Update the NVIDIA driver, and
  check that `LD_LIBRARY_PATH` doesn't lead to an old copy or to the toolkit's `stubs` folder.
needs: [driver, library-path]
must-match: 'ImportError: /env/site-packages/kernels/_C.so: undefined symbol: cuTensorMapEncodeTiled'
must-not-match: 'ImportError: /env/site-packages/kernels/_C.so: undefined symbol: cudnnCreate'
