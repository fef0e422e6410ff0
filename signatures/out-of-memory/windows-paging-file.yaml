title: Windows ran out of committable memory
when:
  - error: ['[WinError 1455]', (os error 1455), paging file is too small, 页面文件太小]
advice: >-
  Each worker process loads the large libraries again, and the paging file can't back them all; any DLL that the message
  names is fine. Use fewer workers, or enlarge the paging file.
fix:
  - url: https://github.com/cszn/KAIR/issues/127
    text: using fewer workers
    status: background
needs: [ram]
must-match: 'OSError: [WinError 1455] Die Auslagerungsdatei ist zu klein. Error loading "C:\env\torch\lib\shm.dll" or one of its dependencies.'
must-not-match: 'OSError: [WinError 126] The specified module could not be found. Error loading "C:\env\torch\lib\shm.dll"'
