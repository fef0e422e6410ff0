title: xFormers was built for a different PyTorch, CUDA or Python
when:
  - log: xFormers can't load C++/CUDA extensions
  - any:
      - error: /No operator found for .memory_efficient_attention|xFormers wasn't buil[dt] with CUDA/
      - title: xformers
        none: [is: failed]
advice: >-
  The warning lists what it was built for beside what you have. Install the xFormers release for your torch, from the same index,
  and check afterwards that pip didn't replace torch.
needs: [xformers, torch]
must-match: |
  WARNING[XFORMERS]: xFormers can't load C++/CUDA extensions. xFormers was built for:
  NotImplementedError: No operator found for `memory_efficient_attention_forward` with inputs:
must-not-match: |
  WARNING[XFORMERS]: xFormers can't load C++/CUDA extensions. xFormers was built for:
  KeyError: 'prompt'
