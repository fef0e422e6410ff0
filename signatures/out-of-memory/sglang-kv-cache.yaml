title: The weights leave no room for SGLang's KV cache
kind: symptom
when:
  - error: Not enough memory. Please try to increase --mem-fraction-static
advice: >-
  `--mem-fraction-static` is the share of the GPU for the weights and the cache together. Check that nothing else holds the
  GPU, and raise it in small steps. If that ends in `CUDA out of memory`, the model is too large: use a quantised one, or
  more GPUs with `--tp`.
must-match: 'RuntimeError: Not enough memory. Please try to increase --mem-fraction-static.'
must-not-match: 'Exception: Capture cuda graph failed: invalid argument. Set --mem-fraction-static to a smaller value'
