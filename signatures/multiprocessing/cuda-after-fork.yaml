title: A forked worker tried to use the GPU after its parent had
when:
  - error: Cannot re-initialize CUDA in forked subprocess
advice:
  - Start the workers with the `spawn` method, or keep GPU work out of them and out of the parent until they have started.
  - when: [{frame: /dataloader|_utils\/worker/}]
    say: For a loader, have the data set return CPU tensors and move each batch to the GPU in the main loop.
  - when: [{frame: /datasets\//}]
    say: For `datasets`, call `multiprocess.set_start_method("spawn")`; it uses `multiprocess`, not `multiprocessing`.
  - when: [{frame: /vllm\//}]
    say: For vLLM, set `VLLM_WORKER_MULTIPROC_METHOD=spawn`.
fix:
  - {url: 'https://huggingface.co/docs/datasets/process#multiprocessing', text: using a GPU from workers, status: background}
needs: [reproduction]
must-match: "RuntimeError: Cannot re-initialize CUDA in forked subprocess. To use CUDA with multiprocessing, you must use the 'spawn' start method"
must-not-match: 'RuntimeError: CUDA error: initialization error'
