title: The workload doesn't fit in the GPU's memory
kind: symptom
confidence: likely
when:
  - is: torch-gpu-oom
  - is: error-pasted
unless:
  - is: memory-was-free
advice:
  - unless: [{compare: memory.allocated > memory.total}]  # Windows lends system RAM
    say: PyTorch already held {memory.allocated} of this GPU's {memory.total}. The {memory.requested} was only the last request, not the shortfall.
  - when: [{is: loading-weights}]
    say: It failed while loading the weights, so the batch size doesn't matter. Use a lower precision, a smaller model, or several GPUs.
  - when: [{frame: /\/vllm\//}]
    unless: [{is: loading-weights}]
    say: In vLLM, leave more room beside the cache with a lower `--gpu-memory-utilization`, `--max-num-seqs` or `--max-model-len`.
  - when: [{is: sglang}]
    unless: [{is: loading-weights}]
    say: In SGLang, leave more room beside the cache with a lower `--mem-fraction-static`, `--chunked-prefill-size` or `--cuda-graph-max-bs`.
  - when: [{is: comfyui}]
    unless: [{is: loading-weights}]
    say: >-
      In ComfyUI, lower the resolution, the number of frames or the batch size, decode with the tiled VAE node, or take an
      fp8 or otherwise quantised model.
  - unless: [{is: [loading-weights, sglang, comfyui]}, {frame: /\/vllm\//}]
    say: >-
      Lower the batch size or the input size. For training, mixed precision and gradient checkpointing also help; for
      inference, run under `torch.no_grad()`.
  - If the smallest settings fail too, the model itself is too large for this GPU.
fix:
  - when: {is: sglang, none: [is: loading-weights]}
    url: https://docs.sglang.io/references/faq.html
    text: SGLang's settings for running out of memory
    status: confirmed
  - when: {frame: /\/vllm\//}
    url: https://docs.vllm.ai/en/latest/configuration/conserving_memory/
    text: conserving memory in vLLM
    status: confirmed
  - when: {frame: /\/diffusers\/pipelines\//, none: [is: comfyui]}
    url: https://huggingface.co/docs/diffusers/optimization/memory
    text: reducing memory use in Diffusers
    status: confirmed
  - when: {frame: transformers/trainer.py training_step}
    url: https://huggingface.co/docs/transformers/en/grad_accumulation
    text: a smaller batch with gradient accumulation
    status: confirmed
  - url: https://docs.pytorch.org/docs/stable/notes/faq.html#my-model-reports-cuda-runtime-error-2-out-of-memory
    text: PyTorch's notes on running out of memory
    status: background
must-match:
  figures:
    body: 'RuntimeError: CUDA out of memory. Tried to allocate 256.00 MiB (GPU 0; 11.17 GiB total capacity; 9.70 GiB already allocated; 179.81 MiB free; 9.85 GiB reserved in total by PyTorch) If reserved memory is >> allocated memory try setting max_split_size_mb to avoid fragmentation.'
    says: held 9.7 GiB of this GPU's 11.2 GiB
  comfyui:
    body: "- **Node Type:** VAEDecode\n- **Exception Type:** torch.OutOfMemoryError\n- **Exception Message:** Allocation on device"
    says: tiled VAE
  sglang:
    body: |
      File "/env/sglang/srt/model_executor/cuda_graph_runner.py", line 269, in __init__
      Exception: Capture cuda graph failed: CUDA out of memory. Tried to allocate 300.00 MiB.
    says: --mem-fraction-static
must-not-match: "RuntimeError: DefaultCPUAllocator: can't allocate memory: you tried to allocate 68719476736 bytes."
