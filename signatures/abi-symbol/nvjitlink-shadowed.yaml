title: An older nvJitLink is loaded in place of the one that cuSPARSE needs
when:
  - symbol: /^__nvJitLink\w+?_\d+_\d+/
advice: >-
  {symbol} ends in the CUDA release that it first appeared in, and an older `libnvJitLink` was found first, usually
  through `LD_LIBRARY_PATH`. Run without the system's CUDA folder in that variable. If it isn't there, upgrade the
  environment's `nvidia-nvjitlink` package.
fix:
  - {url: 'https://github.com/pytorch/pytorch/issues/111469', text: letting the environment's copy load first, status: confirmed}
needs: [library-path, torch]
must-match: 'ImportError: /env/site-packages/nvidia/cusparse/lib/libcusparse.so.12: undefined symbol: __nvJitLinkComplete_12_4, version libnvJitLink.so.12'
must-not-match: 'ImportError: libnvJitLink.so.12: cannot open shared object file: No such file or directory'
