title: The build ran out of RAM
when:
  - error: /Killed \(program cc1|Killed signal terminated program|cc1plus. out of memory|virtual memory exhausted/
advice: >-
  The compiler was stopped for lack of memory, which is no compiler bug. Run fewer jobs at once (`make -j2`, Bazel's
  `--jobs=2`, or `MAX_JOBS=2` for PyTorch extensions), or give the machine or container more memory.
fix:
  - {url: 'https://github.com/hoytech/strfry/issues/41', text: building with fewer jobs, status: confirmed}
needs: [ram]
must-match: 'g++: fatal error: Killed signal terminated program cc1plus'
must-not-match: 'ops.cc:41:7: internal compiler error: Segmentation fault'
