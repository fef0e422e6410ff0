title: An op built with the old C++ string ABI
when:
  - is: tensorflow-symbol
  - is: old-string-abi
unless:
  - installed: tensorflow<2.9 from pip
supersedes: [abi-symbol/tf-op-version-skew]
advice:
  - '{library} needs {symbol} in the old string ABI, and your TensorFlow seems to have the new one.'
  - >-
    Remove any `-D_GLIBCXX_USE_CXX11_ABI=0` from the op's build, then rebuild from clean with GCC 5 or newer
    and the flags from `tf.sysconfig.get_compile_flags()`.
fix:
  - url: https://github.com/isl-org/Open3D-PointNet2-Semantic3D/issues/59
    text: a symbol of this kind, cured by removing the flag
    status: confirmed
needs: [tensorflow, tensorflow-flags, compiler]
must-match:
  new-wheel: |
    TensorFlow 2.12.0
    NotFoundError: ./sampling.so: undefined symbol: _ZN10tensorflow12OpDefBuilder5InputESs
  conda: |
    TensorFlow 1.15.0
      File "/opt/miniconda3/envs/points/lib/python3.7/site-packages/tensorflow/python/framework/load_library.py", line 61, in load_op_library
    NotFoundError: ./sampling.so: undefined symbol: _ZN10tensorflow12OpDefBuilder5InputESs
must-not-match: |
  TensorFlow 2.4.1
  NotFoundError: ./sampling.so: undefined symbol: _ZN10tensorflow12OpDefBuilder5InputESs
