title: TorchCodec can't find FFmpeg's libraries, or doesn't fit this torch
confidence: likely
when:
  - any:
      - error: Could not load libtorchcodec
      - error: /lib(av(util|codec|format|device|filter)|sw(scale|resample))[.\d]*\.(so|dylib)|libtorchcodec\w*\.(dll|so|dylib)/
        log: Could not load libtorchcodec
unless:
  - symbol: /./
advice:
  - unless: [{log: /undefined symbol|Symbol not found/}]
    say: >-
      Install FFmpeg with its shared libraries, in one of the versions that the message lists. The `ffmpeg` program alone is not enough.
  - when: [{log: /libtorchcodec\w*\.dll/}]
    say: On Windows, that is a "shared" build of FFmpeg, which has the DLLs.
  - Install the TorchCodec release that its compatibility table gives for your torch.
fix:
  - {url: 'https://github.com/meta-pytorch/torchcodec/issues/762', text: the same error, status: background}
needs: [torch]
must-match:
  listed: |
    RuntimeError: Could not load libtorchcodec. Likely causes:
    FFmpeg version 7: libavutil.so.59: cannot open shared object file: No such file or directory
  with-tracebacks: |
    ```
    RuntimeError: Could not load libtorchcodec. Likely causes:
    FFmpeg version 8:
    Traceback (most recent call last):
      File "/usr/lib/python3.12/ctypes/__init__.py", line 379, in __init__
    OSError: libavutil.so.60: cannot open shared object file: No such file or directory
    ```
must-not-match: './player: error while loading shared libraries: libavutil.so.58: cannot open shared object file'
