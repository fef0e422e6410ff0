title: '`torch.load` refuses arbitrary classes since PyTorch 2.6'
when:
  - error: Weights only load failed
  - any: [error: /Unsupported (global|class)/, log: /Unsupported (global|class)/]
advice: >-
  Allow the class that the message names with `torch.serialization.add_safe_globals`, or upgrade the package that loads the file.
  Pass `weights_only=False` only for a file that you trust, since loading it can then run code.
fix:
  - {url: 'https://github.com/pytorch/pytorch/pull/141304', text: the change of default, status: background}
must-match: |
  _pickle.UnpicklingError: Weights only load failed. This file can still be loaded.
      WeightsUnpickler error: Unsupported global: GLOBAL argparse.Namespace was not an allowed global by default.
must-not-match: '_pickle.UnpicklingError: Weights only load failed. WeightsUnpickler error: Unsupported operand 118'
