title: OpenCV's desktop wheel needs a graphics library that this machine lacks
when:
  - error: 'libGL.so.1: cannot open shared object file'
  - any: [frame: /\/cv2\//, log: /(import|from) cv2/, code: /(import|from) cv2/, prose: /cv2|opencv/]
advice: >-
  If you show no windows, uninstall every OpenCV wheel and install only `opencv-python-headless`. Otherwise install the
  system's package, which is `libgl1` on Debian and Ubuntu.
fix:
  - {url: 'https://github.com/opencv/opencv-python/blob/4.x/README.md', text: choosing an OpenCV wheel, status: confirmed}
must-match:
  in-a-frame: |
    File "/env/site-packages/cv2/__init__.py", line 181, in <module>
    ImportError: libGL.so.1: cannot open shared object file: No such file or directory
  in-the-quoted-source: |
    File "/app/crop.py", line 2, in <module>
      import cv2
    ImportError: libGL.so.1: cannot open shared object file: No such file or directory
  at-a-prompt: |
    >>> import cv2
    ImportError: libGL.so.1: cannot open shared object file: No such file or directory
must-not-match: './renderer: error while loading shared libraries: libGL.so.1: cannot open shared object file: No such file or directory'
