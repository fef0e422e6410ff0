title: tensorflow-io doesn't belong to this TensorFlow
confidence: likely
when:
  - symbol: /::/
  - library: /libtensorflow_io/
lookup: {tensorflow-io: version.tensorflow}
supersedes: [abi-symbol/tf-op-version-skew, abi-symbol/tf-op-old-string-abi, abi-symbol/tf-op-new-string-abi, abi-symbol/absl-release-skew]
proof:
  - installed: 'tensorflow-io!={tensorflow-io.io}'
advice:
  - when: [{installed: 'tensorflow-io!={tensorflow-io.io}'}]
    say: TensorFlow {version.tensorflow} goes with tensorflow-io {tensorflow-io.io}, and you have {version.tensorflow-io}.
  - Each tensorflow-io release is built for one TensorFlow series. Install a listed pair; the list ends at TensorFlow 2.16.
fix:
  - url: https://github.com/tensorflow/io/blob/master/README.md#tensorflow-version-compatibility
    text: the table of matching releases
    status: confirmed
needs: [tensorflow, tensorflow-io]
must-match:
  body: |
    tensorflow==2.13.1
    tensorflow-io==0.27.0
    NotImplementedError: unable to open file: libtensorflow_io.so, from paths: ['/env/ops/libtensorflow_io.so']
    caused by: ['/env/ops/libtensorflow_io.so: undefined symbol: _ZN10tensorflow6Status2OKEv']
  says: goes with tensorflow-io 0.34.0
must-not-match: |
  tensorflow-io-gcs-filesystem==0.31.0
  NotFoundError: ./my_op.so: undefined symbol: _ZN10tensorflow6Status2OKEv
