title: protobuf is older than the code that was generated for it
when:
  - error:
      - Detected incompatible Protobuf Gencode/Runtime versions
      - /cannot import name '(builder|runtime_version)' from 'google\.protobuf/
advice: Upgrade protobuf; a downgrade makes this worse. If another package holds it back, `python -m pip check` names that package afterwards.
fix:
  - url: https://github.com/protocolbuffers/protocolbuffers.github.io/blob/main/content/support/cross-version-runtime-guarantee.md
    text: protobuf's rules on mixing releases
    status: background
needs: [protobuf]
must-match: "ImportError: cannot import name 'runtime_version' from 'google.protobuf' (/env/google/protobuf/__init__.py)"
must-not-match: 'TypeError: Descriptors cannot be created directly.'
