title: Two ranks chose the same GPU
kind: symptom
confidence: likely
when:
  - any:
      - error: [Duplicate GPU detected, Multiple Ranks are using the same GPU]
      - error: /NCCL error|ncclInvalidUsage/
        log: Duplicate GPU detected
advice: >-
  Launch no more processes on a machine than it has visible GPUs, and select each one's device from its local rank
  (`torch.cuda.set_device(local_rank)`) before the first collective.
needs: [reproduction, nvidia-smi]
must-match: |
  torch.distributed.DistBackendError: NCCL error in: ProcessGroupNCCL.cpp:1970, invalid usage
  Last error:
  Duplicate GPU detected : rank 1 and rank 0 both on CUDA device 1000
must-not-match: 'RuntimeError: NCCL error: remote process exited or there was a network error'
