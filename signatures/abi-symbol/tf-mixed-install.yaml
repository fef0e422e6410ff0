title: Files from two TensorFlow installs are mixed
confidence: likely
when:
  - symbol: /^((typeinfo|vtable) for )?(tensorflow|tsl)::/
  - library: /-packages\/tensorflow(_core)?\//
unless:
  - installed: tensorflow from source
  - library: /\/contrib\//
advice:
  - '{library} belongs to TensorFlow, yet needs {symbol}, which the TensorFlow that got loaded does not provide.'
  - >-
    That usually means files left by another release, or two packages such as `tensorflow` and `tf-nightly`
    sharing one folder: create a new environment and install just one of them. A separate `libtensorflow` on the
    library search path does the same.
needs: [tensorflow]
must-match: 'ImportError: /env/site-packages/tensorflow/python/_pywrap_tfe.so: undefined symbol: _ZN10tensorflow6Status2OKEv'
must-not-match: 'NotFoundError: ./my_op.so: undefined symbol: _ZN10tensorflow6Status2OKEv'
