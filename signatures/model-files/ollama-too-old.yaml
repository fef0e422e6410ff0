title: The Ollama server is older than the model
when:
  - error: requires a newer version of Ollama
advice: >-
  Update Ollama, and then restart its server, since an old one keeps running after an update. If `ollama --version` shows
  two versions, the first is the server's. A model that has just come out may need a pre-release.
needs: [ollama]
must-match: 'Error: pull model manifest: 412: The model you are attempting to pull requires a newer version of Ollama.'
must-not-match: 'Error: pull model manifest: file does not exist'
