title: Tensors are kept from one step to the next
confidence: likely
when:
  - is: torch-gpu-oom
  - is: leak
  - code: /(\+= ?|\.append\()\w*(loss|outputs?|logits|preds?)\)? *$/
supersedes: [out-of-memory/torch-does-not-fit]
advice: >-
  When use climbs with every step, something usually keeps tensors together with their autograd history: a running sum
  of losses, or a list of outputs. Keep `loss.item()` or `output.detach().cpu()` instead, and evaluate under `torch.no_grad()`.
fix:
  - url: https://docs.pytorch.org/docs/stable/notes/faq.html#my-model-reports-cuda-runtime-error-2-out-of-memory
    text: not accumulating history across a loop
    status: confirmed
needs: [reproduction]
must-match: |
  GPU memory keeps growing for 300 steps.
  ```python
  total += loss
  ```
  RuntimeError: CUDA out of memory. Tried to allocate 20.00 MiB
must-not-match: |
  GPU memory keeps growing for 300 steps.
  ```python
  total += loss.item()
  ```
  RuntimeError: CUDA out of memory. Tried to allocate 20.00 MiB
