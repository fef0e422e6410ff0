title: A web page was saved in place of the checkpoint
confidence: likely
when:
  # 60 is `<`.
  - any:
      - error: ["invalid load key, '<'", /Unsupported operand 60\b/]
      - {error: Weights only load failed, log: /Unsupported operand 60\b/}
advice: >-
  The file starts with `<`, as HTML does, so the download probably returned an error or confirmation page. Download it again in a
  browser, replace any cached copy, and compare the size.
must-match:
  from-pickle: "_pickle.UnpicklingError: invalid load key, '<'."
  weights-only: '_pickle.UnpicklingError: Weights only load failed. WeightsUnpickler error: Unsupported operand 60'
must-not-match: "_pickle.UnpicklingError: invalid load key, 'v'."
