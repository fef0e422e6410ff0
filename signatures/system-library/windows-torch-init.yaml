title: One of PyTorch's DLLs can't initialise, probably beside an old Visual C++ runtime
confidence: likely
when:
  - error: /\[WinError 1114\][\s\S]{0,400}?\b(c10|torch_python|torch_cpu)\.dll/
advice:
  - when: [{any: [{prose: /PyQt|PySide|\bQt/}, {code: /PyQt|PySide/}, {log: /PyQt|PySide/}]}]
    say: Import `torch` before Qt. From torch 2.9 on, the other order is known to fail in this way.
  - >-
    Install Microsoft's current x64 Visual C++ Redistributable, and import `torch` before other packages that bring DLLs of their own.
    Going back to torch 2.8 has also helped.
fix:
  - {url: 'https://github.com/pytorch/pytorch/issues/169429', text: the same failure from torch 2.9, status: background}
  - {url: 'https://github.com/explosion/spaCy/issues/13894', text: the failure after importing PyQt5, status: background}
needs: [torch]
must-match: 'OSError: [WinError 1114] 动态链接库(DLL)初始化例程失败。 Error loading "D:\env\Lib\site-packages\torch\lib\c10.dll" or one of its dependencies.'
must-not-match: 'OSError: [WinError 1114] A dynamic link library (DLL) initialization routine failed. Error loading "D:\lab\camera.dll"'
