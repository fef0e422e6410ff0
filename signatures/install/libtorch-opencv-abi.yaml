title: LibTorch and OpenCV use different C++ string ABIs
when:
  - error: /undefined reference to .cv::\w+\((std::string|std::basic_string<)/
  - any: [prose: /libtorch/, log: /libtorch/, code: /libtorch|find_package\(Torch/]
advice: The pre-cxx11 LibTorch switches your whole target to the old ABI, while OpenCV uses the new one. Download the cxx11-ABI LibTorch, and rebuild from clean.
fix:
  - {url: 'https://github.com/yan99033/MiDaS-cpp/issues/3', text: switching LibTorch archives, status: confirmed}
must-match: |
  Linking fails since I added LibTorch.
  main.cpp:(.text+0x9a): undefined reference to `cv::imread(std::string const&, int)'
must-not-match: |
  Linking fails since I added LibTorch.
  main.cpp:(.text+0x9a): undefined reference to `cv::Mat::deallocate()'
