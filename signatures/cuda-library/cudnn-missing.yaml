title: cuDNN isn't installed, or isn't on the search path
kind: symptom
when:
  - error: /\b(?P<cudnn>(lib)?cudnn\w*?(\.so\.|64_|\.)(?P<major>\d)(\.dll|\.dylib)?)/
  - is: library-not-found
  - library: /cudnn/
unless:
  - is: tensorflow-warns-of-a-library
proof:
  - installed: 'cudnn!={major}'
advice:
  - >-
    {cudnn} belongs to cuDNN {major}, which is separate from the CUDA toolkit. Install that major version if you
    lack it, since no other can stand in for it.
  - when: [{library: /\.so/}]
    say: Put its folder on `LD_LIBRARY_PATH` before Python starts.
  - when: [{library: /\.dll/}]
    say: Put its `bin` folder on `PATH` before Python starts.
  - when: [{any: [{log: /ctranslate2|faster.whisper|whisperx/}, {prose: /ctranslate2|faster.whisper|whisperx/}]}]
    say: Current `ctranslate2` needs cuDNN 9. For cuDNN 8, use 4.4.0 on CUDA 12, or 3.24.0 on CUDA 11.
needs: [framework, cudnn]
must-match:
  linux:
    body: 'Could not load library libcudnn_ops_infer.so.8. Error: libcudnn_ops_infer.so.8: cannot open shared object file'
    says: belongs to cuDNN `8`
  windows: 'Could not locate cudnn_ops64_9.dll. Please make sure it is in your library path!'
  paddle: 'RuntimeError: (PreconditionNotMet) The third-party dynamic library (cudnn64_8.dll) that Paddle depends on is not configured correctly.'
must-not-match: 'ImportError: /usr/lib/libcudnn_ops.so.9: undefined symbol: _ZN5cudnn4initEv'
