title: This Python is too old for the package's type hints
when:
  - any:
      - error: /unsupported operand type\(s\) for \|. '(type|_GenericAlias|types\.GenericAlias|ABCMeta)' and/
        installed: python<3.10
      - error: "'type' object is not subscriptable"
        installed: python<3.9
  - frame: /<module>|^\S+ (?-i:[A-Z])\w+\Z/
advice:
  - The code in the last frame writes its type hints in a form that your Python can't evaluate.
  - when: [is: own-code]
    say: The failing line is in this project, not in your code. Python 3.10 or newer gets you going.
  - unless: [is: own-code]
    say: Use Python 3.10 or newer, or an older release of that package. If the package says that it supports your Python, this is its bug.
fix:
  - {url: 'https://github.com/dropbox/hqq/issues/33', text: moving to a newer Python, status: confirmed}
must-match: |
  File "/env/lib/python3.9/site-packages/heron/config.py", line 12, in <module>
  TypeError: unsupported operand type(s) for |: 'type' and 'NoneType'
must-not-match: |
  File "/env/lib/python3.12/site-packages/heron/config.py", line 12, in <module>
  TypeError: 'type' object is not subscriptable
