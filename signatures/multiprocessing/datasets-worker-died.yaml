title: A worker of `map` crashed or was killed
kind: symptom
when:
  - error: One of the subprocesses has abruptly died during map operation
advice: Run once without `num_proc` to see the real error. If that works, the workers may have run out of RAM, so use fewer processes, and a smaller `batch_size` and `writer_batch_size`.
needs: [ram, serial-result]
must-match: 'RuntimeError: One of the subprocesses has abruptly died during map operation.To debug the error, disable multiprocessing.'
must-not-match: 'RuntimeError: DataLoader worker (pid 77) is killed by signal: Terminated.'
