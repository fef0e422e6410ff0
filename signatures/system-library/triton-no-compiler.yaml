title: Triton needs a C compiler at run time
when:
  - error: Failed to find C compiler
advice:
  - Triton compiles a small helper on first use, and runtime-only images have no compiler. Install one, or point `CC` at the one you have.
  - when: [{os: linux}]
    say: On Debian and Ubuntu, the package is `build-essential`.
fix:
  - {url: 'https://github.com/apple/ml-cross-entropy/issues/5', text: installing a compiler for Triton, status: confirmed}
must-match: 'RuntimeError: Failed to find C compiler. Please specify via CC environment variable.'
must-not-match: 'CMake Error: CMAKE_C_COMPILER not set, after EnableLanguage'
