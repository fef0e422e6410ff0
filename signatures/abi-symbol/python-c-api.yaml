title: An extension built for a different Python
when:
  - symbol: /^_{0,2}(?-i:Py[A-Z_])/
advice:
  - '{library} needs {symbol}, which this interpreter does not have.'
  - >-
    Reinstall that package with the Python that runs your program (`python -m pip install --force-reinstall NAME`).
    If you compiled it, delete the compiled files and rebuild with that Python.
fix:
  - {url: 'https://github.com/alexmnazarenko/pysimgrid/issues/17', text: rebuilding with the right interpreter, status: background}
needs: [python]
must-match: 'ImportError: /env/site-packages/masks/_rle.so: undefined symbol: _Py_ZeroStruct'
must-not-match: 'ImportError: /env/site-packages/masks/_rle.so: undefined symbol: rleEncode'
