title: This Linux is older than the binary needs
when:
  - error: /version .(?P<needed>GLIBC_2[\d.]+). not found/
advice: >-
  The binary needs {needed}, and the system's C library is older. Use a newer distribution or a container, an older release of the
  package, or a build made on this machine. Don't replace the system's glibc by hand, since nearly every program depends on it.
must-match: "ImportError: /lib64/libm.so.6: version `GLIBC_2.29' not found (required by /env/_C.so)"
must-not-match: "ImportError: /lib64/libstdc++.so.6: version `GLIBCXX_3.4.29' not found (required by /env/_C.so)"
