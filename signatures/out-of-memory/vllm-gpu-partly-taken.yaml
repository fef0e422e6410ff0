title: Part of the GPU was already taken when vLLM started
when:
  - error: /Free memory on device .* on startup is less than desired GPU memory utilization/
advice: >-
  `--gpu-memory-utilization` is a share of the GPU's total memory, not of what is free. Stop whatever holds the rest, or
  lower that setting below free ÷ total, as the message gives them.
fix:
  - {url: 'https://github.com/vllm-project/llm-compressor/pull/1560', text: lowering the setting, status: confirmed}
needs: [nvidia-smi, rocm-smi]
must-match: 'ValueError: Free memory on device (9.1/23.6 GiB) on startup is less than desired GPU memory utilization (0.9, 21.2 GiB).'
must-not-match: 'ValueError: No available memory for the cache blocks. Try increasing `gpu_memory_utilization`.'
