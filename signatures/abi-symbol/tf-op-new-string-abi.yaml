title: An op built with the new C++ string ABI
when:
  - is: tensorflow-symbol
  - is: new-string-abi
  - installed: tensorflow<2.9 from pip
supersedes: [abi-symbol/tf-op-version-skew]
advice:
  - '{library} needs {symbol} in the new string ABI, and TensorFlow''s wheels before 2.9 have the old one.'
  - >-
    Rebuild the op from clean with the flags from `tf.sysconfig.get_compile_flags()`, which include
    `-D_GLIBCXX_USE_CXX11_ABI=0`. If it came prebuilt, install the TensorFlow release that it was made for.
fix:
  - url: https://www.tensorflow.org/guide/create_op#compile_the_op_using_your_system_compiler_tensorflow_binary_installation
    text: compiling an op against an installed TensorFlow
    status: confirmed
needs: [tensorflow, tensorflow-flags]
must-match: |
  TensorFlow 2.3.1
  NotFoundError: ./flow_warp.so: undefined symbol: _ZN10tensorflow8internal21CheckOpMessageBuilder9NewStringB5cxx11Ev
must-not-match: |
  TensorFlow 2.13.0
  NotFoundError: ./flow_warp.so: undefined symbol: _ZN10tensorflow8internal21CheckOpMessageBuilder9NewStringB5cxx11Ev
