title: An add-on built for a different TensorFlow release
confidence: likely
when:
  - symbol: /^absl::lts_\w+::/
  - frame: /tensorflow/
unless:
  - library: /-packages\/tensorflow(_core)?\//
advice:
  - '{library} needs {symbol}. The date in that name is its Abseil release, and your TensorFlow bundles another.'
  - Install the add-on's release that was made for your TensorFlow, or rebuild it. In a notebook, restart the kernel afterwards.
fix:
  - {url: 'https://github.com/tensorflow/text/issues/428', text: ops must match their TensorFlow release, status: background}
needs: [tensorflow]
must-match: |
  File "/env/site-packages/tensorflow/python/framework/load_library.py", line 54, in load_op_library
  NotFoundError: /env/site-packages/forest/ops/train.so: undefined symbol: _ZN4absl12lts_202103246StatusC1Ev
must-not-match: "ModuleNotFoundError: No module named 'absl'"
