title: The program can't find an NVIDIA library under any name that it knows
kind: symptom
when:
  - error: /Unable to dynamically load the \W{0,2}(?P<name>cu[a-z]+|nv[a-z]+|nccl)\W{0,2} shared library/
unless:
  - error: /load the \W{0,2}(nv)?cuda\W/
advice:
  - >-
    Install {name} for the CUDA version that the program was built for. The message lists the file names that it accepts,
    so another major version won't be found.
  - when: [{error: /\.so\b/}]
    say: If it is installed already, add its folder to `LD_LIBRARY_PATH`.
  - when: [{error: /\.dll\b/}]
    say: If it is installed already, add its folder to `PATH`.
fix:
  - {url: 'https://github.com/chelsea0x3b/cudarc/issues/274', text: a library under a name that wasn't tried, status: background}
needs: [cuda]
must-match: |
  thread 'main' panicked at src/lib.rs:98:5:
  Unable to dynamically load the "nvrtc" shared library - searched for library names: ["libnvrtc.so", "libnvrtc.so.12"].
must-not-match: 'Unable to dynamically load the "vulkan" shared library - searched for library names: ["libvulkan.so"].'
