title: The process forked while other threads were running
confidence: likely
when:
  - log: /is multi-threaded, use of fork\(\) may lead to deadlocks|Other threads are currently calling into gRPC, skipping fork/
  - is: hangs
unless:
  - log: JAX is multithreaded
  - is: [loader-workers, map-workers]
  - code: /\b(polars|torch|tensorflow|tf|keras|sklearn|xgboost|lightgbm|spacy|faiss)\b/
advice: >-
  The warning in your log says so, and a forked worker inherits those threads' locks without the threads. Start the workers with
  `multiprocessing.get_context("spawn")`, or create them before anything starts a thread.
needs: [stack-dump]
must-match: |
  One run in five hangs after this line:
  DeprecationWarning: This process (pid=812) is multi-threaded, use of fork() may lead to deadlocks in the child.
must-not-match:
  title: Is "use of fork() may lead to deadlocks in the child" serious?
  body: 'DeprecationWarning: This process (pid=812) is multi-threaded, use of fork() may lead to deadlocks in the child.'
