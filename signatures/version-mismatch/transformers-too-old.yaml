title: The installed Transformers is older than this model
kind: symptom
confidence: likely
when:
  - error: but Transformers does not recognize this architecture
advice: >-
  Upgrade with `python -m pip install -U transformers`; a model that is only days old may need the development version. If this
  project pins Transformers, upgrade the project instead.
fix:
  - {url: 'https://github.com/AnswerDotAI/ModernBERT/issues/145', text: upgrading for a new architecture, status: background}
needs: [transformers]
must-match: 'ValueError: The checkpoint you are trying to load has model type `heron2` but Transformers does not recognize this architecture.'
must-not-match: 'ValueError: Unrecognized configuration class for this kind of AutoModel'
