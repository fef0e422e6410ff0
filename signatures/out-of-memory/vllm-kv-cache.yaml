title: Too little GPU memory is left for the KV cache
kind: symptom
when:
  - error:
      - larger than the maximum number of tokens that can be stored in KV cache
      - larger than the available KV cache memory
      - No available memory for the cache blocks
# The message gives a length that fits, and that is long enough to use.
proof:
  - error: /(stored in KV cache \(|estimated maximum model length is )([2-9]\d{3}|\d{5,})/
advice:
  - After the weights are loaded, the rest can't hold one request of the full context length.
  - when: [{error: '/(stored in KV cache \(|estimated maximum model length is )(?P<tokens>\d+)/'}]
    say: Set `--max-model-len` to {tokens} or less.
  - >-
    A shorter `--max-model-len` or a higher `--gpu-memory-utilization` makes room. If neither is enough, use a smaller or
    quantised model, or more GPUs.
fix:
  - url: https://github.com/QwenLM/Qwen3/issues/295
    text: lowering the context length
    status: confirmed
  - url: https://docs.vllm.ai/en/latest/configuration/conserving_memory/
    text: conserving memory in vLLM
    status: confirmed
must-match:
  body: "ValueError: The model's max seq len (32768) is larger than the maximum number of tokens that can be stored in KV cache (9120)."
  says: to `9120` or less
must-not-match: 'ValueError: Free memory on device (9.1/23.6 GiB) on startup is less than desired GPU memory utilization (0.9, 21.2 GiB).'
