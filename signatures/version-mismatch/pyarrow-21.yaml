title: pyarrow 21 removed a class that an old package needs
when:
  - error: module 'pyarrow' has no attribute 'PyExtensionType'
unless:
  - log: /pyarrow[ =]+0\.\d/
  - frame: /python(2\.7|3\.[5-8])\//
advice: Upgrade the package that asks for it, which is usually an old `datasets`, or install `pyarrow<21`.
fix:
  - {url: 'https://github.com/apache/arrow/issues/47155', text: going back to 20.0.0, status: confirmed}
must-match: "AttributeError: module 'pyarrow' has no attribute 'PyExtensionType'"
must-not-match: |
  File "/usr/local/lib/python3.6/dist-packages/datasets/features.py", line 210, in <module>
  AttributeError: module 'pyarrow' has no attribute 'PyExtensionType'
