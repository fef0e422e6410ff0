title: TensorFlow can't find the CUDA libraries that it was built for
kind: symptom
when:
  - log:
      - /(load dynamic|dlopen|open CUDA|open dynamic) library \W{0,3}(?P<library>(lib)?cu(dart|blas|dnn|fft|rand|solver|sparse)[\w.]*\w)(?<!opened.*)/
      - Cannot dlopen some GPU libraries
  - is: nothing-else-failed
  - any:
      - is: gpu-wanted
      - is: has-nvidia-gpu
        title: /gpu|cuda|cudnn|\blib|\.dll|\.so\b|64_?\d*\b|\bdll/
unless:
  - error: /^(Could not load library|ImportError|OSError)/
  - log: /load dynamic library .*undefined symbol/  # it was found
  - log: does not match DSO version
  - is: amd-gpu
    none: [log: /library \W?(lib)?cu/]
lookup: {tensorflow: version.tensorflow, cuda-libraries: library}
supersedes: [cuda-library/tf-startup-warning, gpu-setup/tf-log-noise]
proof:
  - installed: 'cuda!={cuda-libraries.cuda}'
advice:
  - TensorFlow falls back to the CPU when it can't load one of them.
  - '{library} belongs to CUDA {cuda-libraries.cuda}.'
  - TensorFlow {version.tensorflow} was built for CUDA {tensorflow.cuda} and cuDNN {tensorflow.cudnn}.
  - Install the CUDA and cuDNN that your TensorFlow wants, since another major version can't stand in.
  - when: [{os: linux}, {installed: tensorflow>=2.14}]
    say: '`python -m pip install "tensorflow[and-cuda]"` brings both with it.'
  - when: [{os: linux}]
    unless: [{installed: tensorflow>=2.14}]
    say: Add their `lib64` folders to `LD_LIBRARY_PATH` before Python starts.
  - when: [{os: windows}]
    say: Add their `bin` folders to `PATH`, and open a new terminal.
fix:
  - when: {os: linux, installed: tensorflow>=2.14}
    url: https://www.tensorflow.org/install/pip
    text: installing TensorFlow with its CUDA libraries
    status: confirmed
  - {url: 'https://www.tensorflow.org/install/source#gpu', text: the CUDA and cuDNN of each release, status: background}
needs: [tensorflow, cuda]
must-match:
  known-release:
    body: |
      TensorFlow 2.8.0 doesn't see my GPU on Ubuntu.
      W tensorflow/dso_loader.cc:64] Could not load dynamic library 'libcudnn.so.8'; dlerror: libcudnn.so.8: cannot open shared object file
    says: [built for CUDA 11.2 and cuDNN 8.1, LD_LIBRARY_PATH]
  nothing-else-known:
    body: |
      TensorFlow doesn't see my GPU.
      W tensorflow/gpu_device.cc:1850] Cannot dlopen some GPU libraries.
    says: Install the CUDA and cuDNN
must-not-match:
  other-error: |
    Training on my RTX 3060 stops.
    W tensorflow/dso_loader.cc:64] Could not load dynamic library 'libcudnn.so.8'; dlerror: libcudnn.so.8: cannot open shared object file
    KeyError: 'val_loss'
  found-but-unusable: |
    TensorFlow doesn't see my GPU.
    W tensorflow/dso_loader.cc:64] Could not load dynamic library 'libcublas.so.11'; dlerror: undefined symbol: free_gemm_select
  only-tensorrt: |
    TensorFlow doesn't see my GPU.
    W tensorflow/dso_loader.cc:64] Could not load dynamic library 'libnvinfer.so.7'; dlerror: libnvinfer.so.7: cannot open shared object file
