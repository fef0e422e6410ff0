title: The op's own kernel wasn't compiled into its library
confidence: likely
when:
  - symbol: /^tensorflow::(functor::)?\w+Functor<Eigen::/
unless:
  - library: /-packages\//
supersedes: [abi-symbol/tf-op-version-skew, abi-symbol/tf-op-old-string-abi, abi-symbol/tf-op-new-string-abi]
advice: >-
  {symbol} looks like the op's own code, not TensorFlow's. Check that its `.cu.cc` file is compiled with `-DGOOGLE_CUDA=1`,
  instantiates that template for each type, and is linked into the library.
fix:
  - url: https://www.tensorflow.org/guide/create_op#compile_the_op_using_your_system_compiler_tensorflow_binary_installation
    text: compiling an op
    status: background
needs: [build-command]
must-match: 'NotFoundError: ./blur.so: undefined symbol: _ZN10tensorflow11BlurFunctorIN5Eigen9GpuDeviceEfEclEv'
must-not-match: 'NotFoundError: ./blur.so: undefined symbol: _ZN10tensorflow6Status2OKEv'
