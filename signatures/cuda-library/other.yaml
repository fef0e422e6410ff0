title: An NVIDIA library can't be loaded
when:
  - any:
      - error: /\b(lib)?(cu(da(rt)?|blas|dnn|fft|rand|solver|sparse|pti|file|tensor)|nv(rtc|infer|jitlink|toolsext|cuda|jpeg|cuvid|idia-ml|onnx|shmem)|nccl|npp)\w*(\.so|\.dll|[.\d]*\.dylib)/
        is: library-not-found
        none: [is: tensorflow-warns-of-a-library]
      - error: /\[WinError 126\].{0,100}Error loading "[^"]*[\\\/](cu(dart|blas|dnn|fft|rand|solver|sparse|pti)|nv(rtc|JitLink))\w*\.dll/
      - error: /(fail(ed|s)? to|unable to|could ?n[o']t|can ?not|can't) (dynamically )?(load|dlopen) (the )?\W?(cu(da(rt)?|blas(lt)?|dnn|fft|rand|solver|sparse)|nvrtc|nccl)\W? (shared |dynamic |runtime |driver )?librar/
        none: [is: tensorflow-warns-of-a-library, symbol: /./]
      - title: /\b(libcu(da|dart|blas|dnn|fft|rand|solver|sparse|pti)\b|cu\w{1,20}64_\d+|nvcuda\.dll)/
        prose: /not found|missing|(n['’]t|not|unable to|fail\w* to) (be )?(find|load|open|locate)|no such file/
        none: [is: failed, log: /dlerror|dynamic library/, title: /link|build|compil|cmake/]
needs: [traceback, framework, cuda]
must-match:
  without-a-file-name: 'Error: failed to load the cuBLAS library'
  linux: 'OSError: libnvshmem_host.so.3: cannot open shared object file: No such file or directory'
  in-french: "OSError: libnvjpeg.so.12: Ne peut ouvrir le fichier d'objet partagé"
  windows: 'OSError: [WinError 126] 找不到指定的模块。 Error loading "C:\env\torch\lib\cudnn_cnn64_9.dll" or one of its dependencies.'
must-not-match:
  building: "/usr/bin/ld: cannot find -lcudnn"
  not-nvidia: 'OSError: libcurl.so.4: cannot open shared object file: No such file or directory'
