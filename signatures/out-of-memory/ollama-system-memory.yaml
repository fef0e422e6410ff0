title: The model needs more RAM than Ollama finds free
kind: symptom
when:
  - error: /model requires more system memory( \((?P<needed>[\d.]+ \w+)\) than is available \((?P<free>[\d.]+ \w+)\))?/
advice:
  - Beyond what fits on a GPU, it needs {needed} of system RAM, and {free} is free.
  - >-
    The figure includes the context's cache, which can be several times the model's file. Shorten the context with `num_ctx`,
    or take a smaller model or quantisation. Otherwise, free some RAM, or raise the memory limit of the container or
    virtual machine that Ollama runs in.
fix:
  - url: https://github.com/ollama/ollama/blob/main/docs/faq.mdx#how-does-ollama-handle-concurrent-requests
    text: how context and parallel requests take memory
    status: background
must-match: {body: 'Error: model requires more system memory (21.4 GiB) than is available (7.2 GiB)', says: '`21.4 GiB`'}
must-not-match: 'Error: model requires more context than is available'
