title: The model was built with other settings than the checkpoint
kind: symptom
confidence: likely
when:
  - error: /size mismatch for (?P<parameter>[\w.]+). copying a param/
unless:
  - error: /torch\.Size\(\[(0|\d+, 1)\]\)/
advice: >-
  {parameter} has another shape in the file, which points to a different class count, vocabulary, width or code revision. Build the model
  with the settings that made the checkpoint. To fine-tune for new classes, drop the named layers from the state dict first;
  `strict=False` doesn't skip them.
fix:
  - {url: 'https://github.com/dddzg/up-detr/issues/13', text: a checkpoint with another class count, status: background}
needs: [reproduction]
must-match: |
  RuntimeError: Error(s) in loading state_dict for Classifier:
      size mismatch for head.weight: copying a param with shape torch.Size([1000, 512]) from checkpoint, the shape in current model is torch.Size([7, 512]).
must-not-match: |
  RuntimeError: Error(s) in loading state_dict for Classifier:
      Missing key(s) in state_dict: "head.weight".
