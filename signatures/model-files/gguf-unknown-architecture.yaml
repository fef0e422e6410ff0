title: This build of llama.cpp is older than the model
kind: symptom
confidence: likely
when:
  - error: "/unknown model architecture: '(?P<architecture>[\\w.-]+)'/"
unless:
  - error: /'(clip|flux|sd\w*)'/
advice:
  - It has no implementation of {architecture}. Update llama.cpp, or the program that bundles it. If the newest build says the same, the model isn't supported yet.
  - when: [{is: ollama}]
    say: Ollama bundles its own copy, so update Ollama and restart its server.
needs: [llama.cpp]
must-match: "llama_model_load: error loading model: error loading model architecture: unknown model architecture: 'heron2'"
must-not-match: "llama_model_load: error loading model: missing tensor 'output.weight'"
