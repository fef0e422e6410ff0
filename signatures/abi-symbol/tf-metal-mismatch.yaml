title: tensorflow-metal doesn't belong to this TensorFlow
when:
  - symbol: /::|^_?TF_/
  - error: libmetal_plugin.dylib
supersedes: [abi-symbol/tf-op-version-skew, abi-symbol/tf-op-old-string-abi, abi-symbol/tf-op-new-string-abi, abi-symbol/absl-release-skew]
advice: >-
  Apple's GPU plugin needs {symbol}, which your TensorFlow does not provide. Install a pair that fits (plugin 1.1.0 is
  reported to work with TensorFlow 2.17, and not with 2.18), or uninstall `tensorflow-metal` to run on the CPU.
fix:
  - {url: 'https://github.com/tensorflow/tensorflow/issues/84167', text: pairs that work, status: confirmed}
needs: [tensorflow, tensorflow-metal]
must-match: 'NotFoundError: dlopen(/Users/lab/env/tensorflow-plugins/libmetal_plugin.dylib, 0x0006): Symbol not found: __ZN3tsl8internal10LogMessageC1EPKcii'
must-not-match: 'NotFoundError: dlopen(/Users/lab/ops/warp.dylib, 0x0006): Symbol not found: __ZN3tsl8internal10LogMessageC1EPKcii'
