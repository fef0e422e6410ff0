title: Direct transfers between the GPUs don't work
confidence: likely
when:
  - prose: /\b(hangs?|stuck|freezes)\b[^.\n]{0,30}\b(at|on|in) (the )?(very )?first (all.?reduce|collective|barrier|broadcast)/
  - prose: /\b(one|single|1) gpu\b[^.\n]{0,30}\b(works|fine)|\b(works|fine)\b[^.\n]{0,30}\b(one|single|1) gpu/
unless:
  - is: [failed, other-gpu]
advice: >-
  Try once with `NCCL_P2P_DISABLE=1`. If that helps, PCI ACS or the IOMMU is probably in the way; have that changed on the
  machine, since the switch costs speed.
fix:
  - url: https://github.com/NVIDIA/nccl/blob/master/docs/userguide/source/troubleshooting/gpu_troubleshooting.rst
    text: NCCL's notes on GPU-to-GPU transfers
    status: background
needs: [nccl-log]
must-match: One GPU works. With two, it hangs at the first all_reduce.
must-not-match: One GPU works. With two, it hangs after 4,000 steps.
