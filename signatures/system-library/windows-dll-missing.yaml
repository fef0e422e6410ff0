title: A DLL that the package depends on is missing
kind: symptom
confidence: likely
when:
  - any:
      - error: /DLL load failed[^\n]*(module could not be found|找不到指定的模块|Modul wurde nicht gefunden|módulo especificado|module spécifié|找不到指定的模組|указанный модуль|지정된 모듈|指定されたモジュール|modulo specificato)|\[WinError 126\]/
        any: [frame: '/-packages\/(tensorflow\w*|torch|cv2)\//', error: /importing (_pywrap_t|cv2)/]
      - error: /Could not find the DLL\(s\) 'msvcp140/
unless:
  - error: /fbgemm\.dll|(cu\w+64_\d+|nvcuda)\.dll/
advice:
  - Most often that is the Visual C++ runtime. Install Microsoft's current x64 Visual C++ Redistributable, and use a 64-bit Python.
  - when: [{frame: /-packages\/tensorflow/}]
    unless: [{installed: tensorflow>=2.1}]
    say: A `tensorflow-gpu` before 2.1 also fails this way unless the exact CUDA and cuDNN that it was built for are on `PATH`.
  - when: [{frame: /-packages\/tensorflow/}]
    say: From 1.6 on, TensorFlow's wheels also need a CPU with AVX.
  - when: [{frame: /-packages\/cv2/}]
    say: On N editions of Windows, OpenCV also needs the Media Feature Pack.
fix:
  - {url: 'https://learn.microsoft.com/en-us/cpp/windows/latest-supported-vc-redist', text: the Visual C++ Redistributable, status: background}
needs: [framework]
must-match:
  body: |
    File "C:\env\Lib\site-packages\tensorflow\python\pywrap_tensorflow.py", line 62, in <module>
    ImportError: DLL load failed while importing _pywrap_tensorflow_internal: The specified module could not be found.
  says: TensorFlow's wheels also need a CPU with AVX
must-not-match: |
  File "C:\env\Lib\site-packages\tensorflow\python\pywrap_tensorflow.py", line 62, in <module>
  ImportError: DLL load failed: %1 is not a valid Win32 application.
