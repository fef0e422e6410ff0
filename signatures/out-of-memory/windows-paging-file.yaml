title: Windows ran out of committable memory
when:
  - error: ['[WinError 1455]', (os error 1455), paging file is too small, 页面文件太小]
advice:
  - Windows must be able to back all the memory that a program reserves, including a model file that it maps. Enlarge the paging file.
  - when: [{is: worker-loads-libraries}]
    say: Each worker process loads the large libraries again, so use fewer workers. Any DLL that the message names is fine.
fix:
  - when: {is: worker-loads-libraries}
    url: https://github.com/cszn/KAIR/issues/127
    text: using fewer workers
    status: background
needs: [ram]
must-match: 'OSError: [WinError 1455] Die Auslagerungsdatei ist zu klein. Error loading "C:\env\torch\lib\shm.dll" or one of its dependencies.'
must-not-match: 'OSError: [WinError 126] The specified module could not be found. Error loading "C:\env\torch\lib\shm.dll"'
