title: Python 3.12 removed something that an old package needs
when:
  - error: [module 'pkgutil' has no attribute 'ImpImporter', No module named 'distutils']
  - installed: python>=3.12
advice: >-
  If this came during an install, an old pin (often NumPy before 1.26) has no wheel for this Python, so pip tried to build it: raise
  that pin, or use Python 3.11. Otherwise, run `python -m pip install -U pip setuptools`.
fix:
  - {url: 'https://github.com/thuml/TimeXer/issues/8', text: an old pin on Python 3.12, status: background}
must-match: |
  File "/tmp/pip-build-env/lib/python3.12/site-packages/pkg_resources/__init__.py", line 2191, in <module>
  AttributeError: module 'pkgutil' has no attribute 'ImpImporter'.
must-not-match: |
  File "/usr/lib/python3.8/site-packages/heron/setup.py", line 3, in <module>
  ModuleNotFoundError: No module named 'distutils'
