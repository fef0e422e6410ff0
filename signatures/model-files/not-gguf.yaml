title: The file isn't in the format that this build reads
kind: symptom
confidence: likely
when:
  - any:
      - error: /gguf_init\w*. invalid magic|invalid model file.*bad magic/
      - error: /failed to load model|error loading model/
        log: /gguf_init\w*. invalid magic|invalid model file.*bad magic/
unless:
  - prose: /\b(imatrix|lora|control vector)\b/
advice: >-
  It is in an older GGML format, in some other format, or damaged. Download a GGUF file and compare its size, or convert the original
  weights again with the current script.
fix:
  - {url: 'https://github.com/ggml-org/llama.cpp/issues/3905', text: the same message for an old file, status: background}
needs: [llama.cpp]
must-match: |
  gguf_init_from_file: invalid magic characters 'tjgg'
  llama_model_load: error loading model: llama_model_loader: failed to load model from heron.bin
must-not-match: 'DataLossError: not an sstable (bad magic number)'
