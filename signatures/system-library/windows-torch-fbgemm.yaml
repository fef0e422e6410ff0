title: torch 2.4.0 for Windows depends on a DLL that it doesn't ship
when:
  - error: '[WinError 126]'
  - error: fbgemm.dll
advice: '`fbgemm.dll` needs `libomp140.x86_64.dll`. Upgrade torch, and don''t fetch that file from a DLL download site.'
fixed-in: torch 2.4.1
fix:
  - {url: 'https://github.com/pytorch/pytorch/issues/131662', text: the missing OpenMP library, status: confirmed}
must-match:
  body: |
    torch==2.4.0
    OSError: [WinError 126] The specified module could not be found. Error loading "C:\env\torch\lib\fbgemm.dll" or one of its dependencies.
  says: fixed in torch 2.4.1, and you have `2.4.0`
must-not-match: 'OSError: [WinError 126] The specified module could not be found. Error loading "C:\env\torch\lib\shm.dll" or one of its dependencies.'
