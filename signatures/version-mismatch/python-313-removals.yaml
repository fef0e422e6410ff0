title: Python 3.13 removed this module from the standard library
when:
  - error: /No module named \W?(?P<module>(py)?audioop|aifc|cgi|imghdr|sndhdr|sunau|telnetlib|pipes|lib2to3)\b(?!\.)/
  - installed: python>=3.13
advice:
  - Upgrade the package that imports {module}, or use Python 3.12.
  - when: [{error: audioop}]
    say: Installing `audioop-lts` also brings the module back.
fix:
  - {url: 'https://github.com/python/cpython/issues/104773', text: the modules that were removed, status: background}
must-match: |
  File "/env/lib/python3.13/site-packages/heron/sound.py", line 3, in <module>
  ModuleNotFoundError: No module named 'audioop'
must-not-match: |
  File "/env/lib/python3.10/site-packages/heron/build.py", line 3, in <module>
  ModuleNotFoundError: No module named 'lib2to3'
