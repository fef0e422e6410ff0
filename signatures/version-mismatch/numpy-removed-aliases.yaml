title: The code uses a name that NumPy 1.24 removed
when:
  - error: /module 'numpy' has no attribute '(?P<alias>float|int|object|bool|complex|str)'/
advice:
  - when: [is: own-code]
    say: The failing line is in this project, not in your code, and needs Python's own {alias} instead.
  - unless: [is: own-code]
    say: Upgrade the package in the last frame outside NumPy. If that code is yours, use Python's own {alias} instead.
  - Until then, `python -m pip install "numpy<1.24"` works on Python 3.11 and older.
fix:
  - {url: 'https://github.com/numpy/numpy/blob/main/doc/source/release/1.24.0-notes.rst', text: NumPy 1.24's release notes, status: background}
must-match: "AttributeError: module 'numpy' has no attribute 'float'."
must-not-match: "AttributeError: module 'numpy' has no attribute 'array'"
