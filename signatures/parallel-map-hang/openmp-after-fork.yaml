title: The process forked after a numerical library had started its threads
confidence: likely
when:
  - is: hangs
  - any:
      - code: /\b(multiprocess(ing)?|mp)\.(Pool|Process)\b|\b(?-i:Pool)\(|ProcessPoolExecutor\(|os\.fork\(|use_multiprocessing ?= ?True/
        any: [code: /\b(torch|tensorflow|tf|keras|sklearn|xgboost|lightgbm|spacy|faiss)\b/]
      # A native stack shows a worker waiting for OpenMP's threads.
      - log: /gomp_(team_|simple_)?barrier_wait|gomp_team_(start|end)/
        is: [forks-workers, loader-workers]
unless:
  - is: spawns-workers
advice:
  - Once OpenMP or TensorFlow has run in the parent, a forked child inherits its locks without its threads, and blocks on first use.
  - unless: [{code: use_multiprocessing}]
    say: Start the workers with `multiprocessing.get_context("spawn")`, and load the model inside each one.
  - when: [{code: use_multiprocessing}]
    say: Keep TensorFlow calls out of the generator, or turn `use_multiprocessing` off.
fix:
  - {url: 'https://github.com/joblib/joblib/blob/main/doc/user_guide/parallel.rst', text: why forking breaks native thread pools, status: background}
needs: [stack-dump]
must-match: |
  The children hang in their first matrix product.
  ```python
  weights = torch.rand(900, 900) @ torch.rand(900, 900)
  scores = multiprocessing.Pool(4).map(score, rows)
  ```
must-not-match: |
  The children hang in their first matrix product.
  ```python
  weights = torch.rand(900, 900)
  scores = multiprocessing.get_context("spawn").Pool(4).map(score, rows)
  ```
