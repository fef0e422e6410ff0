title: The tokenizer turned its threads off in a forked worker
kind: harmless
when:
  - log: The current process just got forked, after parallelism has already been used
unless:
  - is: hangs
about: /TOKENIZERS_PARALLELISM|just got forked/
advice:
  - The "process just got forked" line is only a notice.
  - Results are the same. Set `TOKENIZERS_PARALLELISM=false` to silence it, and don't force it to `true`.
must-match:
  title: Why does TOKENIZERS_PARALLELISM keep being printed?
  body: 'huggingface/tokenizers: The current process just got forked, after parallelism has already been used.'
must-not-match: 'RuntimeError: Already borrowed'
