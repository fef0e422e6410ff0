title: The checkpoint is a Git LFS pointer
when:
  - error: invalid load key, 'v'
advice: The file holds a few lines of text in place of the weights. In its repository, run `git lfs install` and `git lfs pull`, then try again.
must-match: "_pickle.UnpicklingError: invalid load key, 'v'."
must-not-match: "_pickle.UnpicklingError: invalid load key, '<'."
