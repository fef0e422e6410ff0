title: A monolithic TensorFlow build hides symbols from its own ops
confidence: likely
when:
  - symbol: /^(stream_executor|perftools::gputools)::/
  - library: /tensorflow(_core)?\/contrib\//
advice:
  - '{library} is part of TensorFlow itself and needs {symbol}, which a monolithic build does not export.'
  - >-
    Rebuild without `--config=monolithic`, or use an official wheel. If you need that option, add
    `*stream_executor*;` to the exports in `tf_version_script.lds`.
fix:
  - url: https://github.com/tensorflow/tensorflow/issues/19840#issuecomment-431532117
    text: exporting the `stream_executor` symbols
    status: confirmed
needs: [bazel-command]
must-match:
  body: 'NotFoundError: /env/site-packages/tensorflow/contrib/rnn/python/ops/_lstm_ops.so: undefined symbol: _ZN15stream_executor6Stream4InitEv'
  says: Bazel command
must-not-match: 'NotFoundError: ./my_attention.so: undefined symbol: _ZN15stream_executor6Stream4InitEv'
