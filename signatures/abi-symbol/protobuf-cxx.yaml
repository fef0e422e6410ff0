title: Two C++ protobuf releases are mixed
confidence: likely
when:
  - symbol: /^((typeinfo|vtable) for )?google::protobuf::/
advice:
  - '{library} needs {symbol}, which the `libprotobuf` that got loaded does not provide.'
  - >-
    C++ protobuf keeps no compatibility between releases. Take `protoc`, the headers and the library from one install
    (an active conda environment often brings a second), then rebuild from clean.
fix:
  - url: https://github.com/protocolbuffers/protocolbuffers.github.io/blob/main/content/support/cross-version-runtime-guarantee.md
    text: protobuf's rules on mixing releases
    status: background
must-match: 'ImportError: ./libgraph.so: undefined symbol: _ZN6google8protobuf5Arena4InitEv'
must-not-match: "ImportError: cannot import name 'builder' from 'google.protobuf.internal'"
