title: The checkpoint is a Git LFS pointer
when:
  # 118 is `v`, the pointer's first byte.
  - any:
      - error: ["invalid load key, 'v'", /Unsupported operand 118\b/]
      - {error: Weights only load failed, log: /Unsupported operand 118\b/}
advice: The file holds a few lines of text in place of the weights. In its repository, run `git lfs install` and `git lfs pull`, then try again.
must-match:
  from-pickle: "_pickle.UnpicklingError: invalid load key, 'v'."
  weights-only: '_pickle.UnpicklingError: Weights only load failed. WeightsUnpickler error: Unsupported operand 118'
must-not-match: "_pickle.UnpicklingError: invalid load key, '<'."
