title: This torch needs MKL 2024.0 or older
when:
  - symbol: /^iJIT_/
advice: >-
  torch builds that use a separately installed MKL, as conda's do, need {symbol}, which MKL 2024.1 dropped.
  Run `conda install "mkl=2024.0"` in that environment.
fix:
  - {url: 'https://github.com/pytorch/pytorch/issues/123097', text: pinning MKL, status: confirmed}
must-match: 'ImportError: /opt/conda/lib/python3.10/site-packages/torch/lib/libtorch_cpu.so: undefined symbol: iJIT_NotifyEvent'
must-not-match: 'ImportError: /env/site-packages/ext/_C.so: undefined symbol: _ZN5torch3jit4loadEv'
