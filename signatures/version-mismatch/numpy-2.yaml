title: A package built for NumPy 1 is running under NumPy 2
when:
  - any:
      - error: [compiled using NumPy 1.x cannot be run in, _ARRAY_API not found, 'Expected 96 from C header, got 88']
      - error: /Numpy is not available|multiarray failed to import|umath failed to import/
        log: [compiled using NumPy 1.x cannot be run in, _ARRAY_API not found]
  - any:
      - frame: /-packages\/(?!numpy)(?P<module>\w+)\/[^\n]*(\n[^\n]*-packages\/numpy\/[^\n]*)*\Z/
      - error: /./
lookup: {numpy2: module}
advice:
  - '{numpy2.package} supports NumPy 2 from {numpy2.release}.'
  - Upgrade the package in the traceback's last frame outside NumPy, or, on Python 3.12 and older, go back with `python -m pip install "numpy<2"`.
fix:
  - {url: 'https://numpy.org/devdocs/user/troubleshooting-importerror.html', text: NumPy's notes on this error, status: confirmed}
must-match:
  body: |
    File "/env/site-packages/pandas/_libs/__init__.py", line 13, in <module>
    ValueError: numpy.dtype size changed, may indicate binary incompatibility. Expected 96 from C header, got 88 from PyObject
  says: pandas supports NumPy 2 from 2.2.2
must-not-match: 'RuntimeError: module compiled against API version 0x10 but this version of numpy is 0xe'
