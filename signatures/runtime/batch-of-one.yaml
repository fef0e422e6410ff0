title: A normalisation layer in training mode got a single value per channel
confidence: likely
when:
  # With a shape such as [1, 512, 1, 1], the input is too small for the network instead.
  - error: /Expected more than 1 value per channel when training, got input size \S*\[1, \d+\]/
unless:
  - frame: /instancenorm|instance_norm/
advice: >-
  That is usually a last batch with one sample. Set `drop_last=True` on the loader, and keep at least two samples on each GPU. For
  inference, call `model.eval()` first.
fix:
  - {url: 'https://github.com/fastai/fastai/issues/1352', text: dropping the last batch, status: confirmed}
must-match: 'ValueError: Expected more than 1 value per channel when training, got input size torch.Size([1, 256])'
must-not-match: 'ValueError: Expected more than 1 value per channel when training, got input size torch.Size([1, 256, 1, 1])'
