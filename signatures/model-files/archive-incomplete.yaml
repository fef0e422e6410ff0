title: The file was cut short
confidence: likely
when:
  - any:
      - error: /PytorchStreamReader failed reading zip archive. failed finding central directory/
      - error: 'BadZipFile: File is not a zip file'
        frame: /download[^\/\n]*$|\/(hub\.py|nltk\/|numpy\/lib\/)/
advice: >-
  It was interrupted while being downloaded or saved, or an error page was stored in its place. Fetch it again, replacing any cached
  copy, and compare its size or checksum. If others see this with the same file, the published copy is at fault.
fix:
  - {url: 'https://github.com/lukas-blecher/LaTeX-OCR/issues/267', text: downloading the file again, status: confirmed}
must-match: 'RuntimeError: PytorchStreamReader failed reading zip archive: failed finding central directory'
must-not-match:
  another-fault: 'RuntimeError: PytorchStreamReader failed locating file constants.pkl: file not found'
  a-folder-of-that-name: |
    File "/home/ana/Downloads/ledger/sheets.py", line 8, in read_rows
    zipfile.BadZipFile: File is not a zip file
