title: TensorFlow has no GPU support on native Windows after 2.10
when:
  - is: gpu-wanted
  - any: [prose: /\bwindows\b/, log: '/[A-Z]:\\/']
  - os: windows
  - installed: tensorflow>=2.11
  - title: /gpu|cuda/
  - prose: /tensorflow|\btf\b/
unless:
  - prose: /wsl|directml|\blite\b|tflite/
  - is: failed
  # Without the version, this would be a guess.
  - none:
      - log: /\b2\.[12]\d\b/
      - prose: /\b2\.[12]\d\b/
advice: Run TensorFlow inside WSL2, or use TensorFlow 2.10 with CUDA 11.2, cuDNN 8.1 and Python 3.7 to 3.10.
fix:
  - {url: 'https://www.tensorflow.org/install/pip', text: installing on Windows and in WSL2, status: confirmed}
needs: [tensorflow]
must-match: {title: GPU not detected, body: TensorFlow 2.16.1 on Windows 11 doesn't see my GPU.}
must-not-match:
  wsl: {title: GPU not detected, body: TensorFlow 2.16.1 in WSL2 on Windows 11 doesn't see my GPU.}
  old-enough: {title: GPU not detected, body: TensorFlow 2.10.1 on Windows 11 doesn't see my GPU.}
