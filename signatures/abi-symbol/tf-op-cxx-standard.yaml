title: An op compiled as C++14
when:
  - is: tensorflow-symbol
  - symbol: /absl::lts_\w+::string_view/
  - installed: tensorflow>=2.10
unless:
  - library: /-packages\//
supersedes: [abi-symbol/tf-op-version-skew, abi-symbol/tf-op-old-string-abi, abi-symbol/tf-op-new-string-abi]
advice:
  - '{library} needs {symbol}, with Abseil''s `string_view`. Since 2.10, TensorFlow has the standard one there.'
  - Rebuild the op with `-std=c++17`, and remove any later `-std=` flag that overrides it.
fix:
  - {url: 'https://github.com/NVIDIA/FasterTransformer/issues/563', text: switching an op to C++17, status: confirmed}
needs: [tensorflow, build-command]
must-match: |
  TensorFlow 2.11.0
  NotFoundError: ./beam.so: undefined symbol: _ZN10tensorflow15OpKernelContext5inputEN4absl12lts_2022062311string_viewEPPKNS_6TensorE
must-not-match: |
  TensorFlow 2.8.0
  NotFoundError: ./beam.so: undefined symbol: _ZN10tensorflow15OpKernelContext5inputEN4absl12lts_2022062311string_viewEPPKNS_6TensorE
