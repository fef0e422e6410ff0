title: A local function was sent to another process
confidence: likely
when:
  - error: /Can't (pickle|get) local object '(?P<name>[^']+)'/
  - code: /^(def |.*\blambda\b)/
  - frame: /multiprocessing\/(reduction|popen_spawn)/
unless:
  - error: /local object '(_|[A-Z]\w+\.(_|\w+\.<locals>\.(?!<lambda>)))/
advice: >-
  Workers that are started with spawn, as on Windows and macOS, can receive only objects that they can import, and {name} is
  defined inside a function. If it is yours, move it to the top level of its module. For a loader, `num_workers=0` avoids this meanwhile.
fix:
  - {url: 'https://github.com/BMIRDS/deepslide/issues/27', text: the same error on Windows, status: background}
must-match: |
  ```python
  def build():
      return DataLoader(clips, num_workers=2, collate_fn=lambda rows: rows)
  ```
    File "C:\Python311\Lib\multiprocessing\reduction.py", line 60, in dump
  AttributeError: Can't pickle local object 'build.<locals>.<lambda>'
must-not-match: "AttributeError: Can't pickle local object 'Trainer.setup.<locals>.hook'"
