title: Python tried to load a library made for another architecture
confidence: likely
when:
  - error: ['[WinError 193]', '/DLL load failed[^\n]*%1/']
unless:
  - frame: /subprocess\.py/
  - error: /\.so\b/
advice: >-
  Typically a 32-bit library from a second Python install got onto the path. Check that `python -VV` says 64 bit, then reinstall
  the package in a new virtual environment.
fix:
  - {url: 'https://github.com/pytorch/pytorch/issues/27693', text: a 32-bit package under a 64-bit Python, status: confirmed}
must-match: 'ImportError: DLL load failed while importing _multiarray_umath: %1 is not a valid Win32 application.'
must-not-match: |
  File "C:\Python311\Lib\subprocess.py", line 1538, in _execute_child
  OSError: [WinError 193] %1 is not a valid Win32 application
