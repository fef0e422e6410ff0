title: tensorflow-addons doesn't belong to this TensorFlow
confidence: likely
when:
  - symbol: /::/
  - library: /tensorflow_addons\//
lookup: {tensorflow-addons: version.tensorflow}
supersedes: [abi-symbol/tf-op-version-skew, abi-symbol/tf-op-old-string-abi, abi-symbol/tf-op-new-string-abi, abi-symbol/absl-release-skew]
proof:
  - installed: 'tensorflow-addons!={tensorflow-addons.addons}'
advice:
  - when: [{installed: 'tensorflow-addons!={tensorflow-addons.addons}'}]
    say: TensorFlow {version.tensorflow} needs tensorflow-addons {tensorflow-addons.addons}, and you have {version.tensorflow-addons}.
  - >-
    Its compiled ops load only into the one official TensorFlow release that they were built for. Install that pair
    with pip, or set `TF_ADDONS_PY_OPS=1` to use the Python versions of the ops that have them.
fix:
  - {url: 'https://github.com/tensorflow/addons/blob/master/README.md', text: the table of matching releases, status: confirmed}
needs: [tensorflow, tensorflow-addons]
must-match:
  body: |
    tensorflow==2.11.0
    tensorflow-addons==0.16.1
    NotFoundError: /env/site-packages/tensorflow_addons/custom_ops/image/_image_ops.so: undefined symbol: _ZN10tensorflow6Status2OKEv
  says: needs tensorflow-addons 0.19.0
must-not-match: '/env/site-packages/tensorflow_addons/utils/tfa_eol_msg.py:23: UserWarning: TensorFlow Addons has ended development'
