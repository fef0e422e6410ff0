title: The FFmpeg program isn't on the path
when:
  - error: [/ffmpeg binary( \(\w+\))? not found/, /No such file or directory. '(ffmpeg|ffprobe)'/]
advice: >-
  Install it with your system's package manager or with conda, open a new terminal, and check that `ffmpeg -version` works there.
  The Python packages of that name don't contain the program.
fix:
  - {url: 'https://github.com/deezer/spleeter/issues/666', text: installing the program itself, status: confirmed}
must-match:
  from-python: "FileNotFoundError: [Errno 2] No such file or directory: 'ffmpeg'"
  from-a-library: "RuntimeError: ffmpeg binary (avconv) not found"
must-not-match: "AttributeError: module 'ffmpeg' has no attribute 'probe'"
