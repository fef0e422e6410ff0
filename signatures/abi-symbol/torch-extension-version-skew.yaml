title: An extension built for a different PyTorch
when:
  - symbol: /./
  - is: torch-symbol
advice:
  - unless: [{is: [old-string-abi, new-string-abi]}]
    say: '{library} needs {symbol}, which your PyTorch does not provide. Often a later install has replaced torch.'
  - when: [{is: [old-string-abi, new-string-abi]}]
    say: >-
      {library} needs {symbol}, which your PyTorch does not provide. That takes a C++ string, so the two builds must agree in
      their string ABI as well as in the release. PyTorch's wheels changed from the old ABI to the new one between 2.6 and 2.7.
  - when: [{is: tried-only-wheels}]
    say: There may be no prebuilt wheel for your torch, which leaves building from source.
  - >-
    Install the extension's build for your exact torch version, or rebuild it: delete its `build/` folder, and
    reinstall it with `--no-cache-dir --no-build-isolation` so that pip compiles against the torch you run.
fix:
  - when: {library: /(^|\/)vllm\//}
    url: https://docs.vllm.ai/en/latest/getting_started/installation/gpu/
    text: installing vLLM into a new environment
    status: confirmed
  - when: {library: /flash_attn/}
    url: https://github.com/Dao-AILab/flash-attention/issues/931
    text: taking the flash-attn wheel for your torch, or building it
    status: confirmed
  - when: {library: /selective_scan_cuda|mamba_ssm/}
    url: https://github.com/state-spaces/mamba/blob/main/README.md#installation
    text: building Mamba against the installed torch
    status: confirmed
  - when: {library: /xformers/}
    url: https://github.com/facebookresearch/xformers/blob/main/README.md#installing-xformers
    text: installing the xFormers build for your torch
    status: confirmed
  - when: {library: /mmcv/}
    url: https://github.com/open-mmlab/mmcv/blob/main/docs/en/get_started/installation.md
    text: taking the mmcv build for your torch and CUDA
    status: confirmed
  - url: https://github.com/facebookresearch/detectron2/blob/main/INSTALL.md#common-installation-issues
    text: rebuilding an extension against the installed torch
    status: confirmed
needs: [torch]
must-match:
  linux: 'ImportError: /env/site-packages/boxops/_C.so: undefined symbol: _ZN3c104cuda9SetDeviceEi'
  same-abi: |
    torch==2.1.2
    ImportError: /env/site-packages/boxops/_C.so: undefined symbol: _ZN3c105ErrorC2ENS_14SourceLocationESs
  windows: 'The procedure entry point ?dtype@TensorOptions@c10@@QEBAXXZ could not be located in the dynamic link library C:\env\boxops\_C.pyd'
must-not-match:
  part-of-torch: 'ImportError: /env/site-packages/torch/lib/libtorch_cuda.so: undefined symbol: _ZN3c104cuda9SetDeviceEi'
  stack-frame: |
    RuntimeError: shapes differ
    frame #0: c10::Error::Error(c10::SourceLocation, std::__cxx11::basic_string<char>) + 0x57
