title: The host compiler is newer than this CUDA toolkit supports
when:
  - error: /unsupported (GNU|Microsoft Visual Studio|clang) version/
advice: >-
  Install a compiler within the range that the message gives, beside your current one, and point the build at it (`nvcc -ccbin`, or
  CMake's `CMAKE_CUDA_HOST_COMPILER`). Or move to a newer CUDA toolkit.
needs: [cuda, compiler]
must-match: '/usr/local/cuda/include/crt/host_config.h:143:2: error: #error -- unsupported GNU version! gcc versions later than 12 are not supported!'
must-not-match: "gcc: error: unrecognized command line option '-std=c++20'"
