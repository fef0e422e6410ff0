title: A library needs a symbol that nothing provides
when:
  - any:
      - symbol: /./
      - error: /symbol lookup error|\.so[.\d]*. undefined symbol|Entry Point Not Found|\[WinError 127\]/
      # A program that looks its symbols up itself has words of its own.
      - error:
          - /(fail(ed|s)? to|unable to|could ?n[o']t|can ?not|can't) (load|resolve|find|locate|bind|look ?up) ((?!debug)[\w.-]+ ){0,3}symbols?\b(?! (file|table|server|for))/
          - /\b(dlsym|GetProcAddress)\b[^\n]{0,80}(fail|not found)|missing (the |a |required )*symbol|Unable to find an entry point named/
        any: [error: /librar|\.(so|dll|dylib)\b|dlsym|GetProcAddress/, prose: /librar|\.(so|dll|dylib)\b/]
        none:
          - error: /\b(ld|lld|link(er)?)\b|\.java:/
          - {is: library-not-found, none: [error: /is missing (\w+ )*symbol/]}
      - title: /undefined symbol\b|^\W*symbol not found\b/
        none: [is: failed, title: /link|build|compil|named symbol/]
unless:
  - error: /when (compil|link|build)ing/
needs: [traceback, framework]
must-match:
  from-the-loader: './viewer: symbol lookup error: ./libmesh.so: undefined symbol: _ZN4mesh4loadEi'
  from-a-program: 'Error: could not resolve symbol mesh_load in libmesh.so'
  from-dotnet: "System.EntryPointNotFoundException: Unable to find an entry point named 'mesh_load' in shared library 'mesh'."
must-not-match:
  java: 'Mesh.java:12: error: cannot find symbol in the library module'
  debugger: 'Error: unable to load debug symbols of libmesh.so'
  linker: 'ld.lld: error: undefined symbol: mesh::load(int)'
  macos-linker: 'Undefined symbols for architecture arm64:'
  gpu-kernel: 'RuntimeError: CUDA error: named symbol not found'
