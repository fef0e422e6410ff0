title: Parallel data processing hangs
when:
  - is: hangs
  - any:
      - is: [loader-workers, map-workers, forks-workers, data-workers]
      - code: /num_parallel_(calls|reads)|num_proc ?= ?(?!None|0\b)|n_jobs ?= ?(?!1\b|None)|(?-i:\bParallel)\(|\.interleave\(|ThreadPool/
        none: [is: distributed-job, log: '/\(num_proc=\d+\). +100%/']
      - prose: /num_parallel_calls|num_proc(?![a-z_])|\bn_jobs|joblib|parallel map|\binterleave|map_?dataset|dataset\.map/
      - title: /\b(tf\.data|dataset|data ?loader|iterator|queue_?runner|generator)\b/
        code: /\.map\(|from_generator|py_func|QueueRunner/
needs: [reproduction, serial-result, stack-dump]
must-match:
  jobs: The search never finishes once I pass `n_jobs=4`.
  another-spelling: "It freezes in the second epoch.\n```python\nmodel.fit(frames, workers=8)\n```"
  chinese: 开了多进程读取图片以后，程序就卡住了。
  blamed-beside-a-launcher: I start it with torchrun and it hangs. With num_workers=0 it runs fine.
must-not-match:
  parameter-servers: "The chief hangs at start-up.\n```\npython fit.py --ps_hosts=a:2222 --num_workers 4\n```"
  mpi: "It hangs after step 1.\n```\nmpirun -np 4 python fit.py --num_workers 4\n```"
  deepspeed: With DeepSpeed on 4 workers, the job is stuck after the first step.
  a-launchers-log: "It starts 4 workers and is stuck.\n```\nINFO:torch.distributed.elastic.agent:Starting worker group\n```"
  web-server: "Requests hang.\n```\nuvicorn app:api --workers 4 --port 80\n```"
  zero-workers: Training hangs in the first epoch, and I have num_workers=0.
  zero-workers-too: It hangs with num_workers=8, and even with num_workers=0.
  only-slow: With num_workers=8 it is stuck for two minutes before it starts each epoch.
  a-metric: The loss is stuck at 0.69 with num_workers=4.
  a-graphics-card: 开了多进程以后，显卡在训练时很热。
  looks-stuck: With num_workers=8 it looks stuck, but it is just very slow.
  repository-fork: I forked the repo, and the demo hangs.
  figure-of-speech: I'm stuck trying to understand what num_workers does.
  layers: How do I freeze the first layers when num_workers is 4? Here is my pip freeze.
  denial: With num_workers=4 it doesn't hang, but it is slow.
  collective: {title: DDP hangs in the first all_reduce, body: 'My loader is `DataLoader(data, num_workers=4)`.'}
  crash: |
    With num_workers=4 it hangs for a second, and then:
    KeyError: 'image'
