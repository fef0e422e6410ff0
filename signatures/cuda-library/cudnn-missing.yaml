title: cuDNN isn't installed, or isn't on the search path
kind: symptom
when:
  - error: /\b(?P<cudnn>(lib)?cudnn\w*?(\.so\.|64_|\.)(?P<major>\d)(\.dll|\.dylib)?)/
  - is: library-not-found
  - library: /cudnn/
unless:
  - is: tensorflow-warns-of-a-library
  - error: not defined in file  # it was found, and lacks a symbol
proof:
  - installed: 'cudnn!={major}'
  # cuDNN opens its own parts by their bare names, so only the search path can supply one.
  - library: /cudnn_(ops|cnn|adv|graph|engines|heuristic)/
advice:
  - >-
    {cudnn} belongs to cuDNN {major}, which is separate from the CUDA toolkit. Install that major version if you
    lack it, since no other can stand in for it.
  - when: [{library: /\.so/}]
    say: Put its folder on `LD_LIBRARY_PATH` before the program starts.
  - when: [{library: /\.dll/}]
    say: Put its `bin` folder on `PATH` before the program starts.
  - when: [{is: faster-whisper}]
    say: Current `ctranslate2` needs cuDNN 9. For cuDNN 8, use 4.4.0 on CUDA 12, or 3.24.0 on CUDA 11.
fix:
  - when: {is: faster-whisper}
    url: https://github.com/SYSTRAN/faster-whisper/blob/master/README.md#gpu
    text: the GPU libraries that faster-whisper needs
    status: confirmed
  - when: {any: [error: /onnxruntime/, frame: /\/onnxruntime\//]}
    url: https://onnxruntime.ai/docs/execution-providers/CUDA-ExecutionProvider.html#requirements
    text: picking the ONNX Runtime package for your CUDA and cuDNN
    status: confirmed
  - when: {frame: pywrap_tensorflow, library: /\.so/, installed: tensorflow>=2.14}
    url: https://www.tensorflow.org/install/pip
    text: installing TensorFlow with its CUDA libraries
    status: confirmed
needs: [framework, cudnn]
must-match:
  linux:
    body: 'Could not load library libcudnn_ops_infer.so.8. Error: libcudnn_ops_infer.so.8: cannot open shared object file'
    says: belongs to cuDNN `8`
  windows: 'Could not locate cudnn_ops64_9.dll. Please make sure it is in your library path!'
  paddle: 'RuntimeError: (PreconditionNotMet) The third-party dynamic library (cudnn64_8.dll) that Paddle depends on is not configured correctly.'
must-not-match: 'ImportError: /usr/lib/libcudnn_ops.so.9: undefined symbol: _ZN5cudnn4initEv'
