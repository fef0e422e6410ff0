title: ONNX Runtime's CUDA provider can't find the CUDA or cuDNN that it was built for
when:
  - any:
      - error: /LoadLibrary failed with error 126.{0,400}onnxruntime_providers_cuda\.dll/
      - error: /onnxruntime_providers_cuda\.(so with error. (lib)?(cu|nv)\S+ cannot open|dll\W* which depends on \W?(cu|nv))/
      - log: /Failed to create CUDAExecutionProvider\. Require cuDNN/
        none: [{is: failed, none: [error: CUDAExecutionProvider]}]
supersedes: [cuda-library/cudnn-missing, cuda-library/toolkit-library-missing, cuda-library/other-cuda-major]
advice:
  - The provider's own file is there, and a library that it depends on is not.
  - when: [{log: '/Require cuDNN (?P<cudnn>\d+)\.\* and CUDA (?P<cuda>\d+)/'}]
    say: This build needs cuDNN {cudnn} and CUDA {cuda}.
  - when: [{error: '/with error. (?P<file>[\w.]+). cannot open/'}]
    say: The first one missing is {file}.
  - when: [{error: '/with error. libcu(dart|blas(Lt)?)\.so\.(?P<wanted>\d\d)/'}, {installed: 'cuda!={wanted}'}]
    say: That belongs to CUDA {wanted}, and your report shows CUDA {version.cuda}.
  - Install the major versions of CUDA and cuDNN that your ONNX Runtime was built for, since no others can stand in.
  - when: [{any: [error: /\.dll/, os: windows]}]
    say: Put the `bin` folders of both on `PATH`, and open a new terminal.
  - when: [{any: [error: /\.so\b/, os: linux]}]
    say: Put the `lib` folders of both on `LD_LIBRARY_PATH` before the program starts.
fix:
  - url: https://onnxruntime.ai/docs/execution-providers/CUDA-ExecutionProvider.html#requirements
    text: picking the ONNX Runtime package for your CUDA and cuDNN
    status: confirmed
needs: [onnxruntime, cuda]
must-match:
  windows:
    body: 'RuntimeError: [ONNXRuntimeError] : 1 : FAIL : LoadLibrary failed with error 126 "" when trying to load "C:\env\capi\onnxruntime_providers_cuda.dll"'
    says: PATH
  linux:
    body: 'FAIL : Failed to load library libonnxruntime_providers_cuda.so with error: libcudnn.so.9: cannot open shared object file'
    says: libcudnn.so.9
must-not-match: 'RuntimeError: [ONNXRuntimeError] : 1 : FAIL : LoadLibrary failed with error 126 "" when trying to load "C:\env\capi\onnxruntime_providers_openvino.dll"'
