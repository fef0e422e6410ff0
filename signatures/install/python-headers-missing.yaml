title: Python's C headers aren't installed
confidence: likely
when:
  - error: /fatal error. Python\.h. No such file or directory/
advice:
  - Linux distributions package them separately. Install the package for the exact Python that you use, such as `python3-dev` or `python3.11-dev`.
  - when: [{log: /triton|cuda_utils/}]
    say: Triton needs them at run time, to compile a small helper.
fix:
  - {url: 'https://github.com/obendidi/Tracking-with-darkflow/issues/39', text: installing the headers, status: confirmed}
needs: [python]
must-match: 'masks.c:4:10: fatal error: Python.h: No such file or directory'
must-not-match: 'masks.c:5:10: fatal error: numpy/arrayobject.h: No such file or directory'
