title: The program loads ggml's libraries from another build
confidence: likely
when:
  - symbol: /^_?(ggml|gguf|llama|mtmd|whisper)_\w+/
advice:
  - >-
    {symbol} is missing from the copy that got loaded, which is usually an older one, left by an earlier install or a
    package manager. Remove that copy, so that the program and all its libraries come from one build.
  - when: [{any: [error: /\.so\b/, os: linux]}]
    say: '`ldd` on the program shows which copies it loads.'
  - when: [{error: /\.dylib/}]
    say: '`otool -L` on the program shows which copies it asks for.'
must-match:
  body: './llama-server: symbol lookup error: /usr/lib/libllama.so: undefined symbol: ggml_flash_attn_ext'
  says: ldd
must-not-match: "main.cpp:(.text+0x1c): undefined reference to `ggml_init'"
