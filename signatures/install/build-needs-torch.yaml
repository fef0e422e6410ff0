title: The package needs torch while it is being built
confidence: likely
when:
  - error: No module named 'torch'
  - log: /pip-build-env|get_requires_for_build|Getting requirements to build/
advice:
  - pip builds in a separate, empty environment, where your torch isn't visible. Install torch first, then install this package with `--no-build-isolation`.
  - when: [{log: /flash.attn/}]
    say: For flash-attn, install `packaging` and `ninja` first too, and set `MAX_JOBS=4` so that the build doesn't use up the RAM.
fix:
  - {url: 'https://github.com/Dao-AILab/flash-attention/blob/main/README.md', text: the same steps for flash-attn, status: background}
must-match: |
  File "/tmp/pip-build-env-k2/overlay/lib/python3.11/site-packages/setuptools/build_meta.py", line 331, in get_requires_for_build_wheel
  ModuleNotFoundError: No module named 'torch'
must-not-match: |
  File "/home/lab/train.py", line 1, in <module>
  ModuleNotFoundError: No module named 'torch'
