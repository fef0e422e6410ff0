title: An op built for a different TensorFlow release
confidence: likely
when:
  - symbol: /./
  - is: tensorflow-symbol
  - library: /\.(so|dylib|dll|pyd)\b/
unless:
  # Before 2.10, TensorFlow was C++14, so it is the op's standard that differs.
  - {symbol: /std::basic_string_view/, none: [installed: tensorflow>=2.10]}
advice:
  - '{library} needs {symbol}, which your TensorFlow does not provide.'
  - when: [{log: /bazel-(out|bin)|_bazel_/}]
    say: Delete the build output and cache (`bazel clean --expunge`), then rebuild with the Python that runs it.
  - unless: [{log: /bazel-(out|bin)|_bazel_/}]
    say: If you built the op, delete the build output and rebuild with the Python that runs it.
  - If it came prebuilt, install the TensorFlow release that it was made for.
fix:
  - when: {code: '/\b(g\+\+|gcc|clang\+\+) .*-shared/'}
    url: https://www.tensorflow.org/guide/create_op#compile_the_op_using_your_system_compiler_tensorflow_binary_installation
    text: compiling an op with the installed TensorFlow's flags (from 2.10 on, as C++17)
    status: confirmed
  - {url: 'https://github.com/tensorflow/text/issues/428', text: ops must match their TensorFlow release, status: background}
needs: [tensorflow]
must-match:
  body: 'NotFoundError: ./warp_ops.so: undefined symbol: _ZN10tensorflow8OpKernel11TraceStringEPNS_15OpKernelContextEb'
  says: ['`warp_ops.so` needs `tensorflow::OpKernel::TraceString(', your TensorFlow version]
must-not-match:
  part-of-tensorflow: 'ImportError: /env/site-packages/tensorflow/python/_pywrap.so: undefined symbol: _ZN10tensorflow6Status2OKEv'
  newer-standard: |
    TensorFlow 2.4.0
    NotFoundError: ./warp_ops.so: undefined symbol: _ZN10tensorflow15OpKernelContext5inputESt17basic_string_viewIcSt11char_traitsIcEEPPKNS_6TensorE
  type-name: 'NotFoundError: Resource localhost/table/N10tensorflow6lookup15LookupInterfaceE does not exist.'
