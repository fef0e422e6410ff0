title: torchaudio 2.9 removed its backends and its metadata functions
when:
  - error:
      - /module \W?torchaudio\W? has no attribute \W?(AudioMetaData|info|(list|get|set)_audio_backends?)\b/
      - /cannot import name \W?(AudioMetaData|info|(list|get|set)_audio_backends?)\W? from \W?torchaudio\b/
      - /No module named \W?torchaudio\.backend\b/
unless:
  - log: /torchaudio[ =]+(0\.\d|2\.[0-8]\b)/
advice: Upgrade the package that uses the name, or install torchaudio 2.8 together with torch 2.8.
fix:
  - {url: 'https://github.com/fishaudio/fish-speech/issues/1118', text: the same removal, status: background}
must-match:
  attribute: "AttributeError: module 'torchaudio' has no attribute 'list_audio_backends'"
  import: "ImportError: cannot import name 'AudioMetaData' from 'torchaudio'"
must-not-match: "AttributeError: module 'torchaudio' has no attribute 'lod'"
