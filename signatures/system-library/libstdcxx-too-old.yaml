title: The C++ runtime that got loaded is too old
when:
  - error: /version .(?P<needed>(GLIBCXX|CXXABI)_[\d.]+). not found/
lookup: {libstdcxx: needed}
advice:
  - '{needed} needs the `libstdc++.so.6` of GCC {libstdcxx.gcc} or newer.'
  - when: [{error: '/(conda|miniforge|mamba)[^\s:]*libstdc\+\+/'}]
    say: The copy that was loaded is conda's, so update it with `conda install -c conda-forge libstdcxx-ng`.
  - unless: [{error: '/(conda|miniforge|mamba)[^\s:]*libstdc\+\+/'}]
    say: Put the folder of a newer one first in `LD_LIBRARY_PATH`, such as that of the compiler that built the file, or of your conda environment.
  - Rebuilding the file on this machine, with the system's compiler, also works.
fix:
  - url: https://github.com/facebookresearch/detectron2/blob/main/INSTALL.md#common-installation-issues
    text: an old C++ runtime
    status: background
must-match:
  body: "ImportError: /opt/miniconda3/lib/libstdc++.so.6: version `GLIBCXX_3.4.30' not found (required by /env/_C.so)"
  says: [GCC 12.1 or newer, conda's]
must-not-match: "ImportError: /lib64/libc.so.6: version `GLIBC_2.32' not found (required by /env/_C.so)"
