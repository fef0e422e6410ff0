title: TensorRT is optional
kind: harmless
when:
  - log:
      - /load dynamic library \W{0,3}libnvinfer/
      - TF-TRT Warning
about: /(tensorrt|tf-trt).*(warning|version|not found)|(find|version of) tensorrt/
advice:
  - The TensorRT lines are only warnings.
  - >-
    TensorFlow trains and predicts on the GPU without TensorRT. Only TF-TRT conversion needs it, in the major version
    that the warning names.
fix:
  - {url: 'https://www.tensorflow.org/install/pip', text: TensorFlow's requirements, status: background}
must-match:
  title: libnvinfer.so.7 is missing on import
  body: "W dso_loader.cc:64] Could not load dynamic library 'libnvinfer.so.7'; dlerror: libnvinfer.so.7: cannot open shared object file"
must-not-match: 'ImportError: libnvinfer.so.7: cannot open shared object file: No such file or directory'
