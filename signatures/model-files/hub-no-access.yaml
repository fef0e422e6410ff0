title: The Hub won't show this repository to this caller
kind: symptom
when:
  - error:
      - is not a local folder and is not a valid model identifier
      - Repository Not Found for url
      - Cannot access gated repo
      - You are trying to access a gated repo
unless:
  - error: /\bNone is not|huggingface\.co\/None\//
advice: >-
  Either the name is wrong, or the repository is gated or private. Check the name on the Hub, accept its terms there, and log in where
  the code runs; a container needs `HF_TOKEN` passed in. Don't paste the token here.
fix:
  - {url: 'https://github.com/huggingface/transformers/issues/36104', text: the same error, status: background}
must-match: 'OSError: You are trying to access a gated repo.'
must-not-match: "OSError: None is not a local folder and is not a valid model identifier listed on 'https://huggingface.co/models'"
