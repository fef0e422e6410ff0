title: A web page was saved in place of the checkpoint
confidence: likely
when:
  - error: invalid load key, '<'
advice: >-
  The file starts with `<`, as HTML does, so the download probably returned an error or confirmation page. Download it again in a
  browser, replace any cached copy, and compare the size.
must-match: "_pickle.UnpicklingError: invalid load key, '<'."
must-not-match: "_pickle.UnpicklingError: invalid load key, 'v'."
