title: Each worker runs the script again
confidence: likely
when:
  - prose:
      - /\b(endless|infinite)(ly)? (loop|restart|spawn)|\bloops? (forever|endlessly)|\b(over and over|again and again)\b|\bkeeps? (restarting|re-?running|spawning|starting)|无限循环|死循环|反复(启动|运行|打印)/
  - is: [map-workers, loader-workers, forks-workers]
  - is: spawns-workers
  - any: [log: '/\(num_proc=\d+\). +0%/', prose: '/\b(script|program|banner|start-?up|imports?)\b|脚本|程序/']
unless:
  - is: failed
advice:
  - >-
    Where workers are spawned, as on Windows, each one imports your script, and so repeats whatever stands at its top level. Put the
    script's entry code under `if __name__ == "__main__":`.
  - To confirm the cause, run once with no workers.
fix:
  - url: https://docs.pytorch.org/docs/stable/notes/windows.html#multiprocessing-error-without-if-clause-protection
    text: guarding the entry code
    status: confirmed
must-match: |
  On Windows the script keeps restarting.
  ```python
  rows = rows.map(clean, num_proc=4)
  ```
must-not-match: |
  On Windows the model repeats one word over and over.
  ```python
  loader = DataLoader(texts, num_workers=4)
  ```
