title: tensorflow-text doesn't belong to this TensorFlow
confidence: likely
when:
  - symbol: /::/
  - library: /tensorflow_text\//
lookup: {tensorflow-text: version.tensorflow}
supersedes: [abi-symbol/tf-op-version-skew, abi-symbol/tf-op-old-string-abi, abi-symbol/tf-op-new-string-abi, abi-symbol/absl-release-skew]
proof:
  - installed: 'tensorflow-text!={tensorflow-text.text}'
advice:
  - when: [{installed: 'tensorflow-text!={tensorflow-text.text}'}]
    say: TensorFlow {version.tensorflow} needs tensorflow-text {tensorflow-text.text}, and you have {version.tensorflow-text}.
  - Each tensorflow-text X.Y loads only into the official TensorFlow X.Y. Install that pair with pip, in one command.
fix:
  - url: https://github.com/tensorflow/text/blob/master/README.md#install-using-pip
    text: matching the two versions
    status: confirmed
needs: [tensorflow, tensorflow-text]
must-match:
  body: |
    tensorflow==2.15.1
    tensorflow-text==2.13.0
    NotFoundError: /env/site-packages/tensorflow_text/python/ops/_regex_split_ops.so: undefined symbol: _ZN3tsl6Status2OKEv
  says: needs tensorflow-text 2.15, and you have `2.13.0`
must-not-match: 'ImportError: /env/site-packages/tensorflow_text/core/libicu.so: undefined symbol: icudt77_dat'
