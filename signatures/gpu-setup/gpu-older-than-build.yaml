title: This PyTorch build has dropped your GPU's generation
when:
  - log: /capability sm_(?P<sm>[356]\d|7[02]) is not compatible with the current PyTorch/
  - is: gpu-unsupported-is-the-problem
supersedes: [gpu-setup/no-kernel-image]
advice:
  - when: [{log: '/capability sm_3\d is not/'}]
    say: Kepler GPUs need a build for CUDA 11 or older, and the oldest of them one compiled from source.
  - unless: [{log: '/capability sm_3\d is not/'}]
    say: For Maxwell, Pascal and Volta GPUs, install torch's CUDA 12.6 build (`+cu126`).
  - A build for a newer CUDA won't help, since those dropped more generations.
fix:
  - {url: 'https://raw.githubusercontent.com/pytorch/pytorch/main/RELEASE.md', text: the GPUs in each build, status: background}
needs: [torch]
must-match:
  body: 'UserWarning: GeForce GTX 1070 with CUDA capability sm_61 is not compatible with the current PyTorch installation.'
  says: CUDA 12.6 build
must-not-match: 'UserWarning: NVIDIA GeForce RTX 5080 with CUDA capability sm_120 is not compatible with the current PyTorch installation.'
