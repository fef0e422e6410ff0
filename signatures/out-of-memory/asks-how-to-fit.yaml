title: The workload doesn't fit in the GPU's memory
kind: symptom
confidence: likely
when:
  - any: [is: torch-gpu-oom, title: '/\b(cuda|gpu|vram)\b.{0,20}(\bOOM\b|out of memory)|(\bOOM\b|out of memory).{0,30}\b(cuda|gpu|vram)\b|out of (gpu memory|vram)|显存(不足|溢出|不够)|爆显存/']
  - words:
      - /\b(how|any ways?|is there a way|what can I do)\b[^.?\n]{0,50}\b(less|fit|(reduc|lower|sav|cut|decreas)\w* (the |its |my )?(gpu |cuda |peak )?(memory|v?ram))\b/
      - /(如何|怎么|怎样)[^。？\n]{0,10}(减少|降低|节省)显存/
unless:
  - is: [error-pasted, ollama, comfyui]
  - words: /llama\.cpp|gguf|vllm|sglang/
supersedes: [out-of-memory/other, out-of-memory/reported]
advice:
  - Lower the batch size or the input size, such as the resolution, the number of frames or the sequence length.
  - when: [{words: '/\b(train|fine.?tun)|训练|微调/'}]
    say: In training, mixed precision and gradient checkpointing also save memory, and so does offloading the optimiser to the CPU.
  - unless: [{words: '/\b(train|fine.?tun)|训练|微调/'}]
    say: For inference, use half precision or a quantised model, and run under `torch.no_grad()`.
must-match:
  training: {title: GPU out of memory, body: 'How do I reduce the memory that training takes?', says: gradient checkpointing}
  inference: {title: CUDA out of memory, body: 'Is there a way to make the demo fit in 8 GB?', says: half precision}
must-not-match: {title: CUDA out of memory, body: It happens on the third request.}
