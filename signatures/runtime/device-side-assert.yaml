title: An index is out of range on the GPU
kind: symptom
confidence: likely
when:
  - error: [device-side assert triggered, srcIndex < srcSelectDimSize, 't >= 0 && t < n_classes']
unless:
  - log: /probability tensor|input_val >= zero|Assertion .(input|\*input|val) /
advice:
  - when: [{log: srcSelectDimSize}]
    say: Here it is a token id or a position beyond an embedding's size.
  - when: [{log: n_classes}]
    say: Here it is a label outside the range from 0 to the number of classes minus 1.
  - >-
    GPU errors surface late, so the traceback's line is often not the faulty one. Restart the process, then run the same input on the CPU,
    or with `CUDA_LAUNCH_BLOCKING=1`, to find it.
fix:
  - {url: 'https://huggingface.co/docs/transformers/troubleshooting', text: finding the faulty line, status: background}
needs: [reproduction]
must-match: 'RuntimeError: CUDA error: device-side assert triggered'
must-not-match: |
  RuntimeError: CUDA error: an illegal memory access was encountered
  Compile with `TORCH_USE_CUDA_DSA` to enable device-side assertions.
