title: Text was read or written with the Windows code page, not as UTF-8
when:
  - error: /'(charmap|gbk|cp9(32|49|50))' codec can't (de|en)code/
advice: >-
  Set the environment variable `PYTHONUTF8=1` before Python starts. The lasting fix is `encoding="utf-8"` where the file is opened,
  so this is still a bug of the code that opens it.
fix:
  - {url: 'https://peps.python.org/pep-0540/', text: Python's UTF-8 mode, status: background}
must-match: "UnicodeDecodeError: 'charmap' codec can't decode byte 0x9d in position 77: character maps to <undefined>"
must-not-match: "UnicodeDecodeError: 'utf-8' codec can't decode byte 0x80 in position 0: invalid start byte"
