title: One rank never joined a collective
kind: symptom
confidence: likely
when:
  - error: Watchdog caught collective operation timeout
advice:
  - >-
    The ranks that report this were only waiting. Look for an earlier error in every rank's log, and for code that only some
    ranks run, such as saving, evaluating or a last batch of another size. A longer timeout helps only for a step that is known to be slow.
  - when: [{error: '/SeqNum=[1-9]\b/'}]
    unless: [{is: other-gpu}]
    say: This was one of the first collectives, so suspect the set-up too. Try once with `NCCL_P2P_DISABLE=1` and `NCCL_DEBUG=INFO`.
fix:
  - {url: 'https://github.com/huggingface/accelerate/blob/main/docs/source/basic_tutorials/troubleshooting.md', text: why ranks fall out of step, status: background}
needs: [reproduction]
must-match: '[rank1]:[E ProcessGroupNCCL.cpp:563] [Rank 1] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=9042, OpType=ALLREDUCE) ran for 600012 milliseconds before timing out.'
must-not-match: |
  [rank0]: torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB.
  [rank1]:[E ProcessGroupNCCL.cpp:563] [Rank 1] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=9042, OpType=ALLREDUCE)
