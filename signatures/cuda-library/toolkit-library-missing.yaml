title: A CUDA library isn't installed, or isn't on the search path
kind: symptom
when:
  - library: /(^|\/)(lib)?(cu(dart|blas(Lt)?|fftw?|rand|solver|sparse(Lt)?|pti)|nvrtc|nvJitLink|nvToolsExt|npp\w+?)(64)?(_\d+)*[.\d]*\.(so|dll|dylib)/
  - is: library-not-found
unless:
  - is: tensorflow-warns-of-a-library
lookup: {cuda-libraries: library}
proof:
  - installed: 'cuda!={cuda-libraries.cuda}'
  - is: mixed-environments
advice:
  - when: [{frame: [pywrap_tensorflow, tensorflow/python/platform/self_check]}]
    say: This TensorFlow was built for CUDA {cuda-libraries.cuda}, and can't find {library}.
  - unless: [{frame: [pywrap_tensorflow, tensorflow/python/platform/self_check]}]
    say: What you are loading was built for CUDA {cuda-libraries.cuda}, and can't find {library}.
  - when: [{is: mixed-environments}]
    say: >-
      The traceback leaves your virtual environment, so a copy from outside it is being imported, perhaps an old one.
      Install the package inside the environment first.
  - >-
    Install a build that was made for the CUDA you have, or install the CUDA version that has {library}. Another
    version's file can't stand in for it.
  - when: [{library: /\.so/}]
    unless: [{is: mixed-environments}]
    say: If that version is installed already, add its `lib64` folder to `LD_LIBRARY_PATH`.
  - when: [{library: /\.dll/}]
    say: If that version is installed already, add its `bin` folder to `PATH`.
fix:
  - when: {frame: /\/bitsandbytes\//, none: [is: importing-torch]}
    url: https://github.com/bitsandbytes-foundation/bitsandbytes/blob/main/docs/source/errors.mdx
    text: how bitsandbytes finds CUDA
    status: background
  - when: {frame: /\/mmcv\//, none: [is: importing-torch]}
    url: https://github.com/open-mmlab/mmcv/blob/main/docs/en/get_started/installation.md
    text: taking the mmcv build for your torch and CUDA
    status: confirmed
  - when: {frame: /\/detectron2\//, none: [is: importing-torch]}
    url: https://github.com/facebookresearch/detectron2/blob/main/INSTALL.md#common-installation-issues
    text: making torch's and Detectron2's CUDA agree
    status: confirmed
  - when: {frame: /\/vllm\//, none: [is: importing-torch]}
    url: https://docs.vllm.ai/en/latest/getting_started/installation/gpu/
    text: installing vLLM into a new environment
    status: confirmed
  - when: {is: faster-whisper, library: /cublas/}
    url: https://github.com/SYSTRAN/faster-whisper/blob/master/README.md#gpu
    text: the GPU libraries that faster-whisper needs
    status: confirmed
  - when: {frame: pywrap_tensorflow, library: /\.so/, installed: tensorflow>=2.14}
    url: https://www.tensorflow.org/install/pip
    text: installing TensorFlow with its CUDA libraries
    status: confirmed
needs: [framework, cuda]
must-match:
  linux:
    body: 'ImportError: libcufft.so.11: cannot open shared object file: No such file or directory'
    says: [built for CUDA 12, LD_LIBRARY_PATH]
  windows:
    body: "ImportError: Could not find 'cudart64_100.dll'."
    says: [built for CUDA 10.0, '`bin` folder']
  macos: 'ImportError: dlopen(/Users/lab/env/_native.so, 10): Library not loaded: @rpath/libcublas.8.0.dylib'
must-not-match:
  driver: 'ImportError: libcuda.so.1: cannot open shared object file: No such file or directory'
  warning: |
    W tensorflow/stream_executor/dso_loader.cc:64] Could not load dynamic library 'libcudart.so.11.0'; dlerror: libcudart.so.11.0: cannot open shared object file
    ValueError: logits and labels must have the same shape
