title: This GPU has no bfloat16
when:
  - error: Bfloat16 is only supported on GPUs with compute capability of at least 8.0
advice: The model defaults to bfloat16, which GPUs before Ampere lack. Choose float16 with `--dtype half`, or `dtype="half"` in Python.
fix:
  - {url: 'https://github.com/vllm-project/vllm/issues/946', text: choosing float16, status: confirmed}
must-match: 'ValueError: Bfloat16 is only supported on GPUs with compute capability of at least 8.0. Your Tesla T4 GPU has compute capability 7.5.'
must-not-match: 'TypeError: Got unsupported ScalarType BFloat16'
