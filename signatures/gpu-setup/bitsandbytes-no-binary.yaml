title: bitsandbytes has no library that fits your CUDA
confidence: likely
when:
  - error: [CUDA Setup failed despite GPU being available, /bitsandbytes.*(CUDA binary not found|No compatible CUDA library)|Configured CUDA binary not found/]
unless:
  - is: other-gpu
advice: >-
  It picks a library by `torch.version.cuda`, and none exists or loads for yours. Upgrade it with
  `python -m pip install -U bitsandbytes`; `python -m bitsandbytes` then shows what it finds.
fix:
  - {url: 'https://github.com/bitsandbytes-foundation/bitsandbytes/blob/main/docs/source/errors.mdx', text: bitsandbytes' notes on this error, status: background}
needs: [bitsandbytes, torch]
must-match: 'RuntimeError: CUDA Setup failed despite GPU being available.'
must-not-match: 'WARNING: BNB_CUDA_VERSION=124 environment variable detected; loading libbitsandbytes_cuda124.so.'
