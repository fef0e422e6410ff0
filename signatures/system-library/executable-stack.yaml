title: The library asks for an executable stack, which glibc refuses from 2.41 on
when:
  - error: /cannot enable executable\s+stack as shared object requires. Invalid argument/
unless:
  # WSL 1 refuses it with any glibc.
  - prose: /\bwsl ?1\b/
advice:
  - >-
    Upgrade the package that ships the library, or clear its flag with `patchelf --clear-execstack`. In a container, a base image with an
    older glibc also works, such as Debian's `bookworm`.
  - when: [{is: worked-before}]
    say: An upgrade of the system, or a rebuild on a newer base image, is enough to bring this on.
fix:
  - {url: 'https://github.com/OpenNMT/CTranslate2/issues/1849', text: the same failure in CTranslate2, status: background}
must-match: 'ImportError: libtorch_cpu.so: cannot enable executable stack as shared object requires: Invalid argument'
must-not-match: 'ImportError: libmesh.so: cannot enable executable stack as shared object requires: Permission denied'
