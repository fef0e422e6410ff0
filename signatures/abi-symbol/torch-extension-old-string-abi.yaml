title: An extension built with the old C++ string ABI
when:
  - is: torch-symbol
  - is: old-string-abi
  - installed: [torch>=2.7, torch==2.6 from cu126, torch from nvidia]
supersedes: [abi-symbol/torch-extension-version-skew]
advice:
  - '{library} needs {symbol} in the old string ABI, and your PyTorch has the new one.'
  - >-
    Rebuild the extension against this torch, reinstalling it with `--no-cache-dir --no-build-isolation`. If it offers
    prebuilt wheels, take the one for your exact torch release and the new ABI (`cxx11abiTRUE`, for flash-attn).
fix:
  - when: {library: /(?<!vllm_)flash_attn_\d/}
    url: https://github.com/Dao-AILab/flash-attention/issues/1696
    text: building flash-attn from source
    status: confirmed
  - {url: 'https://github.com/Dao-AILab/flash-attention/issues/1696', text: the same mismatch in flash-attn, status: background}
needs: [torch]
must-match: |
  torch==2.7.0
  ImportError: /env/site-packages/fused_attn.so: undefined symbol: _ZN3c105ErrorC2ENS_14SourceLocationESs
must-not-match: |
  torch==2.6.0+cu124
  ImportError: /env/site-packages/fused_attn.so: undefined symbol: _ZN3c105ErrorC2ENS_14SourceLocationESs
