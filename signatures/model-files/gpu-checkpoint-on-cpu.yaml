title: The checkpoint holds GPU tensors, and no GPU is usable
when:
  - error: /Attempting to deserialize object on a CUDA device but torch\.cuda\.is_available\(\) is False/
advice: >-
  To run on the CPU, pass `map_location="cpu"` to `torch.load`. If you expected a GPU, that is the thing to fix: check that your
  torch is a GPU build, and that the driver works.
needs: [torch]
must-match: 'RuntimeError: Attempting to deserialize object on a CUDA device but torch.cuda.is_available() is False.'
must-not-match: 'RuntimeError: Attempting to deserialize object on CUDA device 3 but torch.cuda.device_count() is 1.'
