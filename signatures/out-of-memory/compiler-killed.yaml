title: The build ran out of RAM
when:
  - error: /Killed \(program cc1|Killed signal terminated program|cc1plus. out of memory|virtual memory exhausted(. (Cannot allocate|Operation not|Out of)|\W*$)/
unless:
  - error: /internal-error|\bgdb\b/
advice: >-
  The compiler was stopped for lack of memory, which is no compiler bug. Run fewer jobs at once (`make -j2`, Bazel's
  `--jobs=2`, or `MAX_JOBS=2` for PyTorch extensions), or give the machine or container more memory.
fix:
  - {url: 'https://github.com/hoytech/strfry/issues/41', text: building with fewer jobs, status: confirmed}
needs: [ram]
must-match: 'g++: fatal error: Killed signal terminated program cc1plus'
must-not-match:
  a-crash: 'ops.cc:41:7: internal compiler error: Segmentation fault'
  gdb: "utils.c:681: internal-error: virtual memory exhausted: can't allocate 4064 bytes."
