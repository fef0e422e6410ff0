title: The code asked for a GPU number that this process can't see
kind: symptom
when:
  - error: [/(CUDA|HIP) error. invalid device ordinal|runtime error \(\d+\) . invalid device ordinal/, 'AssertionError: Invalid device id']
unless:
  - prose: /multi-?node|second node|\b\d+ nodes|two nodes/
  - log: /\bray\b|RayWorker/
advice:
  - Visible GPUs are always numbered from 0, whichever ones the process was given. Count device ids from 0, and start no more processes than there are GPUs.
  - unless: [{is: other-gpu}]
    say: If only GPUs 2 and 3 are made visible, for one, they are `cuda:0` and `cuda:1`.
fix:
  - {url: 'https://github.com/yunqing-me/WatermarkDM/issues/8', text: matching the processes to the GPUs, status: background}
needs: [reproduction, nvidia-smi]
must-match: 'RuntimeError: CUDA error: invalid device ordinal'
must-not-match: "InvalidArgumentError: Invalid device ordinal value (1). Valid range is [0, 0]."
