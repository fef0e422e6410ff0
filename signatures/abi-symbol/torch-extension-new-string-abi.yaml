title: An extension built with the new C++ string ABI
when:
  - is: torch-symbol
  - is: new-string-abi
  - any:
      - installed: [torch<2.6 from pip, torch==2.6 from cu124, torch==2.6 from cu118]
      # torch 2.6 came in both ABIs, and each build has this function in its own.
      - {installed: torch==2.6, symbol: 'c10::Error::Error(c10::SourceLocation'}
supersedes: [abi-symbol/torch-extension-version-skew]
advice:
  - '{library} needs {symbol} in the new string ABI, and your PyTorch has the old one.'
  - Rebuild the extension against this torch, take a wheel made for the old ABI, or upgrade both together.
  - when: [{library: flash_attn}]
    say: >-
      For flash-attn that is a `cxx11abiFALSE` wheel. Its 2.8.0 and 2.8.2 releases are reported to fail
      this way regardless, while 2.7.4.post1 works with torch 2.6.0+cu124.
fix:
  - {url: 'https://github.com/Dao-AILab/flash-attention/issues/1783', text: the same mismatch in flash-attn, status: background}
needs: [torch]
must-match: |
  torch==2.6.0+cu124
  ImportError: /env/site-packages/flash_attn_2_cuda.so: undefined symbol: _ZN3c105ErrorC2ENS_14SourceLocationENSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEE
must-not-match: |
  torch==2.8.0
  ImportError: /env/site-packages/flash_attn_2_cuda.so: undefined symbol: _ZN3c105ErrorC2ENS_14SourceLocationENSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEE
