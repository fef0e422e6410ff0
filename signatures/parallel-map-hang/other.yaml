title: Parallel data processing hangs
when:
  - is: hangs
  - any:
      - is: [loader-workers, forks-workers]
      - code: /num_parallel_(calls|reads)|num_proc\b|n_jobs ?= ?(?!1\b)|joblib|\.interleave\(|ThreadPool/
      - prose: /num_parallel_calls|num_proc\b|\bn_jobs|joblib|parallel map|\binterleave|map_?dataset|dataset\.map/
      - title: /\b(tf\.data|dataset|data ?loader|iterator|queue_?runner|generator)\b/
        code: /\.map\(|from_generator|py_func|QueueRunner/
needs: [reproduction, serial-result, stack-dump]
must-match: |
  The search never finishes once I pass `n_jobs=4`.
must-not-match:
  figure-of-speech: I'm stuck trying to understand what num_workers does.
  layers: How do I freeze the first layers when num_workers is 4? Here is my pip freeze.
  denial: With num_workers=4 it doesn't hang, but it is slow.
  collective: {title: DDP hangs in the first all_reduce, body: 'My loader is `DataLoader(data, num_workers=4)`.'}
  crash: |
    With num_workers=4 it hangs for a second, and then:
    KeyError: 'image'
