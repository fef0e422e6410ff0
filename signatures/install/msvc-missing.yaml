title: pip has to compile a package, and finds no C++ compiler
when:
  - error: [/Microsoft Visual C\+\+ 14\.\d+( or greater)? is required/, Unable to find vcvarsall.bat]
advice:
  - >-
    Install Microsoft's C++ Build Tools with the workload "Desktop development with C++", then open a new terminal. The Visual C++
    runtime is not a compiler, so it isn't enough.
  - pip compiles only where it finds no wheel, so a Python release that the package has wheels for avoids this.
must-match: 'error: Microsoft Visual C++ 14.0 or greater is required. Get it with "Microsoft C++ Build Tools"'
must-not-match: 'ImportError: DLL load failed. The Microsoft Visual C++ Redistributable is not installed.'
