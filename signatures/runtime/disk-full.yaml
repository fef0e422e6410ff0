title: The file system that is being written to is full
kind: symptom
confidence: likely
when:
  - error: No space left on device
unless:
  - error: /\/dev\/shm|<\/torch_|VIDIOC|inotify|sem_?open|shared.memory/
  - frame: /multiprocess|shared_memory/
advice:
  - It may be the temporary folder, a cache or Docker's storage, and not your project's disk. Free some space there, or move it with `TMPDIR` or `HF_HOME`.
  - when: [{os: [linux, macos]}]
    say: '`df -h` and `df -i` show which one is full.'
must-match: 'OSError: [Errno 28] No space left on device'
must-not-match: 'RuntimeError: unable to write to file </torch_412_88>: No space left on device (28)'
