title: CMake 4 refuses a project that was written for CMake before 3.5
when:
  - error: Compatibility with CMake < 3.5 has been removed
advice:
  - >-
    Set the environment variable `CMAKE_POLICY_VERSION_MINIMUM=3.5`, which also reaches a build that pip starts, and try again.
    A newer release of the package that fails may not need it.
  - when: [{is: worked-before}]
    say: A fresh build may get the newest CMake, so this can start with no change to the project.
fix:
  - {url: 'https://github.com/kyutai-labs/delayed-streams-modeling/issues/80', text: setting the variable for pip, status: confirmed}
must-match: |
  CMake Error at CMakeLists.txt:1 (cmake_minimum_required):
    Compatibility with CMake < 3.5 has been removed from CMake.
must-not-match: |
  CMake Deprecation Warning at CMakeLists.txt:1 (cmake_minimum_required):
    Compatibility with CMake < 3.5 will be removed from a future version of CMake.
