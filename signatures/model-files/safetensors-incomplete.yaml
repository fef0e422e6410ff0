title: The safetensors file isn't whole
confidence: likely
when:
  - error: /Error while deserializing header. (HeaderTooLarge|header too large|InvalidHeaderDeserialization|MetadataIncompleteBuffer|incomplete metadata)/
unless:
  - code: /save_pretrained|save_file|trainer\.train/
advice: >-
  If it is only a few hundred bytes, it is a Git LFS pointer: run `git lfs install` and `git lfs pull` in its repository.
  Otherwise download it again, and compare the size.
fix:
  - {url: 'https://github.com/codefuse-ai/MFTCoder/issues/20', text: fetching the real files, status: confirmed}
must-match: 'safetensors_rust.SafetensorError: Error while deserializing header: HeaderTooLarge'
must-not-match: 'safetensors_rust.SafetensorError: Error while serializing: IoError'
