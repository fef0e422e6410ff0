title: The NCCL packages of two CUDA versions have overwritten each other
when:
  - symbol: /^nccl\w+$/
  - any:
      - log: /(?P<first>nvidia[-_]nccl[-_]cu(?P<cuda>\d\d))\b[\s\S]{0,3000}?(?P<second>nvidia[-_]nccl[-_]cu(?!(?P=cuda))\d\d)\b/
      - prose: /(?P<first>nvidia[-_]nccl[-_]cu(?P<cuda>\d\d))\b[\s\S]{0,3000}?(?P<second>nvidia[-_]nccl[-_]cu(?!(?P=cuda))\d\d)\b/
      - code: /(?P<first>nvidia[-_]nccl[-_]cu(?P<cuda>\d\d))\b[\s\S]{0,3000}?(?P<second>nvidia[-_]nccl[-_]cu(?!(?P=cuda))\d\d)\b/
lookup: {nccl: symbol}
supersedes: [abi-symbol/nccl-too-old]
advice:
  - Your report lists both {first} and {second}.
  - '{symbol} first appeared in NCCL {nccl.nccl}.'
  - >-
    Both packages install the same `libnccl.so.2`, and the older one's was left in place. Uninstall both, then install only the
    one that your framework requires.
fix:
  - {url: 'https://github.com/pytorch/pytorch/issues/119932', text: removing the competing NCCL, status: confirmed}
must-match:
  body: |
    nvidia-nccl-cu11   2.14.3
    nvidia-nccl-cu12   2.19.3
    ImportError: /env/site-packages/torch/lib/libtorch_cuda.so: undefined symbol: ncclCommRegister
  says: both `nvidia-nccl-cu11` and `nvidia-nccl-cu12`
must-not-match: |
  [pip3] nvidia-nccl-cu12==2.19.3
  [conda] nvidia-nccl-cu12==2.19.3
  ImportError: /env/site-packages/torch/lib/libtorch_cuda.so: undefined symbol: ncclCommRegister
