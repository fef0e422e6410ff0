title: torchaudio doesn't belong to this torch
confidence: likely
when:
  - any:
      - symbol: /./
        library: /(lib|_)torchaudio/
      - error: ['[WinError 127]', Could not load this library]
        frame: /torchaudio\/_extension/
lookup: {torch: version.torch}
supersedes: [abi-symbol/torch-extension-version-skew, abi-symbol/torch-extension-old-string-abi, abi-symbol/torch-extension-new-string-abi]
proof:
  - installed: 'torchaudio!={torch.torchaudio}'
advice:
  - when: [{installed: 'torchaudio!={torch.torchaudio}'}]
    say: torch {version.torch} needs torchaudio {torch.torchaudio}, and you have {version.torchaudio}.
  - Up to 2.10, each torchaudio works with one torch release. Reinstall both in one command, from the same index.
fix:
  - {url: 'https://docs.pytorch.org/audio/2.11.0/installation.html', text: the table of matching releases, status: confirmed}
needs: [torch, torchaudio]
must-match:
  body: |
    torch==2.5.1
    torchaudio==2.2.0
    OSError: /env/site-packages/torchaudio/lib/libtorchaudio.so: undefined symbol: _ZN2at4_ops5zeros4callEv
  says: needs torchaudio 2.5
must-not-match: "RuntimeError: Couldn't find appropriate backend to handle uri speech.mp3 in torchaudio"
