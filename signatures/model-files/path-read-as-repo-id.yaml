title: The path doesn't exist, so it was tried as a name on the Hub
kind: symptom
confidence: likely
when:
  - error: /Repo id must (be in the form|use alphanumeric chars)[^\n]*'(\.{0,2}\/|~|[A-Z]:|[^'\n]*\/[^'\n]*\/)/
advice: Pass an absolute path to a folder that exists where the code runs (inside the container, if there is one), or a plain `owner/name`.
fix:
  - {url: 'https://github.com/databrickslabs/dolly/issues/118', text: correcting the path, status: background}
must-match: "huggingface_hub.errors.HFValidationError: Repo id must be in the form 'repo_name' or 'namespace/repo_name': '/models/heron/7b'."
must-not-match: "huggingface_hub.errors.HFValidationError: Repo id must be a string, not <class 'NoneType'>: 'None'."
