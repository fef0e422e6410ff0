title: A system call failed inside NCCL
kind: symptom
confidence: likely
when:
  - error: [/NCCL error.*unhandled system error/, ncclSystemError]
unless:
  - error: /\/dev\/shm/
advice: >-
  Run again with `NCCL_DEBUG=INFO`, and read the first `NCCL WARN` line. In a container it is usually shared or locked memory
  (`--shm-size=1g --ulimit memlock=-1`); across machines, the wrong network interface (`NCCL_SOCKET_IFNAME`).
fix:
  - url: https://github.com/NVIDIA/nccl/blob/master/docs/userguide/source/troubleshooting/runtime_and_mpi_issues.rst
    text: NCCL's troubleshooting guide
    status: background
needs: [nccl-log]
must-match: 'RuntimeError: NCCL error: unhandled system error (run with NCCL_DEBUG=INFO for details)'
must-not-match: 'RuntimeError: NCCL error: unhandled cuda error (run with NCCL_DEBUG=INFO for details)'
