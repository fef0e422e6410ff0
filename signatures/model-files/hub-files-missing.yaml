title: The folder or repository isn't a complete Transformers model
kind: symptom
confidence: likely
when:
  - error: does not appear to have a file named config.json
unless:
  - log: /ConnectionError|Max retries exceeded|40[13] Client Error|PermissionError/
advice: >-
  It may be an adapter, a training checkpoint, weights in another format, or the wrong level of a folder tree. Point at the folder that
  holds `config.json`. For an adapter, load its base model first, or merge the two.
must-match: 'OSError: runs/lora-3 does not appear to have a file named config.json.'
must-not-match: "OSError: We couldn't connect to 'https://huggingface.co' to load this file, and it looks like heron is not the path to a directory containing a file named config.json."
