title: FlashAttention 2 doesn't support this GPU
when:
  - error: FlashAttention only supports Ampere GPUs or newer
advice: >-
  It needs compute capability 8.0, and the T4, V100 and RTX 20 cards are below that, so reinstalling can't help. Select another
  attention implementation; in Transformers, `attn_implementation="sdpa"`.
fix:
  - {url: 'https://github.com/Dao-AILab/flash-attention/blob/main/README.md', text: the supported GPUs, status: background}
must-match: 'RuntimeError: FlashAttention only supports Ampere GPUs or newer.'
must-not-match: 'RuntimeError: FlashAttention only support fp16 and bf16 data type'
