title: NumPy is older than the one that a package was built against
when:
  - any:
      - error: /compiled against API version \w+ but this version of numpy is/
      - error: /(multiarray|umath) failed to import/
        log: /compiled against API version \w+ but this version of numpy is/
advice: >-
  Upgrade NumPy in the environment that runs the program. If you have done that, an older copy is being imported:
  `python -c "import numpy; print(numpy.__file__)"` shows which.
fix:
  - {url: 'https://numpy.org/devdocs/user/troubleshooting-importerror.html', text: NumPy's notes on this error, status: confirmed}
needs: [numpy]
must-match: 'RuntimeError: module compiled against API version 0x10 but this version of numpy is 0xe'
must-not-match: 'RuntimeError: module compiled against ABI version 0x1000009 but this version of numpy is 0x2000000'
