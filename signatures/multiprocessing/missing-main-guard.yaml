title: The script starts workers as soon as it is imported
when:
  - error: before the current process has finished its bootstrapping phase
advice: Each spawned worker imports your script again, and so tries to start workers of its own. Put the script's entry code under `if __name__ == "__main__":`.
fix:
  - url: https://docs.pytorch.org/docs/stable/notes/windows.html#multiprocessing-error-without-if-clause-protection
    text: guarding the entry code
    status: confirmed
must-match: |
  RuntimeError:
          An attempt has been made to start a new process before the
          current process has finished its bootstrapping phase.
must-not-match: 'RuntimeError: context has already been set'
