title: Something was compiled without your GPU's architecture
confidence: likely
when:
  - error:
      - no kernel image is available for execution
      - /(CUDA error|cudaSuccess \(\d+ vs\. 0\)|cuda runtime error \(\d+\))\W+(invalid device function|device kernel image is invalid)/
unless:
  - is: other-gpu
advice:
  - GPU code runs only on the architectures that it was built for, and a local build often includes only the build machine's.
  - when: [{frame: /torch/}]
    say: >-
      If `torch.ones(1).cuda() + 1` works, an extension is at fault: rebuild it from clean with `TORCH_CUDA_ARCH_LIST` set to your
      GPU's compute capability. If that fails too, install a torch build that lists your GPU in `torch.cuda.get_arch_list()`.
  - unless: [{frame: /torch/}]
    say: Install a build that supports your GPU's compute capability, or rebuild from clean with that architecture included.
fix:
  - url: https://github.com/facebookresearch/detectron2/blob/main/INSTALL.md#common-installation-issues
    text: building for the right architecture
    status: background
needs: [gpu, framework]
must-match: 'RuntimeError: CUDA error: no kernel image is available for execution on the device'
must-not-match: 'RuntimeError: HIP error: invalid device function'
