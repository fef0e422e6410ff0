title: '`huggingface_hub` 0.26 removed `cached_download`'
when:
  - error: /cannot import name \W?cached_download\W? from \W?huggingface_hub/
advice: >-
  Upgrade the package that imports it, which is often an old `diffusers` or `sentence-transformers`, or install
  `huggingface_hub<0.26`. Your own code can call `hf_hub_download` instead.
fix:
  - {url: 'https://github.com/huggingface/huggingface_hub/issues/2617', text: the same error, status: background}
must-match: "ImportError: cannot import name 'cached_download' from 'huggingface_hub'"
must-not-match: "ImportError: cannot import name 'cached_download' from 'heron.files'"
