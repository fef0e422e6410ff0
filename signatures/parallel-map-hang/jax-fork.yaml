title: The process forked after JAX had started its threads
confidence: likely
when:
  - log: incompatible with multithreaded code, and JAX is multithreaded
  - is: hangs
supersedes: [parallel-map-hang/openmp-after-fork, parallel-map-hang/dataloader-fork, parallel-map-hang/datasets-map-fork]
advice: Start the workers with the `spawn` or `forkserver` method, or create them before JAX is first used.
fix:
  - url: https://github.com/Smithsonian/layup/pull/336
    text: giving the pool a spawn context
    status: confirmed
needs: [stack-dump]
must-match: |
  Preprocessing hangs right after this:
  RuntimeWarning: os.fork() was called. os.fork() is incompatible with multithreaded code, and JAX is multithreaded, so this will likely lead to a deadlock.
must-not-match: |
  The loss is NaN.
  RuntimeWarning: os.fork() was called. os.fork() is incompatible with multithreaded code, and JAX is multithreaded, so this will likely lead to a deadlock.
