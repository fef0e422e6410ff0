title: The system killed the process for using too much RAM
kind: symptom
confidence: likely
when:
  - error:
      - /^(\S+. line \d+. +\d+ |\[\d+\]\W+\d+ |zsh. |\d+ )?Killed(\W*$|\s{2}| python)|\]\s*Killed\W*$|^已杀死/
      - /(killed by|run error.|terminated.) signal. Killed|(exit|return) ?code\W{1,3}(-9|137)\b|oom[-_]kill(?!\w*[-_]disable|\w*\W{1,5}(false|no|0)\b)|OOMKilled|Out of memory. Kill/
unless:
  - error: /Killed. 9|cc1plus/
  - log: /OOMKilled\W{1,5}false/
  - log: /\^C|\bRIP. |kernel BUG|BUG. unable to handle/
  - log: /watchdog\b.{0,80}(time.?out|timed out|expired|kill)|DUE TO TIME LIMIT|DeadlineExceeded|liveness probe failed|(timed out|time limit)[^\n]*\n([^\n]*\n)?[^\n]*Killed/
  - prose: /\b(I|we) (had to |have to |manually )?kill(ed)?\b|kill -9|time ?limit/
advice:
  - >-
    A bare kill with no traceback usually comes from the kernel or a job limit, and concerns system RAM, not the GPU. Load
    less at once, use fewer workers or ranks (each holds its own copy), or raise the limit.
  - when: [{log: /bazel|ninja|nvcc|cc1plus|Building wheel/}]
    say: In a build, run fewer jobs at once, with `MAX_JOBS=2`, `make -j2` or Bazel's `--jobs=2`.
  - when: [{os: linux}]
    say: '`sudo dmesg -T | grep -i kill` confirms it.'
fix:
  - {url: 'https://github.com/pytorch/pytorch/issues/8976', text: workers killed for lack of RAM, status: background}
needs: [ram]
must-match:
  shell: |
    ```
    Loading shard 3 of 8
    Killed
    ```
  worker: 'RuntimeError: DataLoader worker (pid 4410) is killed by signal: Killed.'
  launcher: "[ERROR] [launch.py:325:sigkill_handler] ['python', 'fit.py'] exits with return code = -9"
must-not-match:
  stopped-for-another-reason: |
    ```
    "OOMKilled": false,
    "ExitCode": 137,
    ```
  after-a-time-out: |
    ```
    watchdog: no heartbeat for 600 s, timer expired
    Killed
    ```
  after-another-error: |
    ```
    ImportError: cannot import name 'rotary'
    Killed
    ```
  segfault: 'RuntimeError: DataLoader worker (pid 4410) is killed by signal: Segmentation fault.'
