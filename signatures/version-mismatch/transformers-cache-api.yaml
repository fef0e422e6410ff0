title: The model's code uses a part of the cache that Transformers has removed
when:
  - error: /(Dynamic|Static|Hybrid|EncoderDecoder)Cache\W{1,3}object has no attribute \W?(get_max_length|seen_tokens|get_usable_length)\b/
advice:
  - when: [{error: /no attribute \W?get_max_length/}]
    say: '`get_max_length` was removed in 4.49, so this code needs `transformers<4.49`.'
  - when: [{error: /no attribute \W?(seen_tokens|get_usable_length)/}]
    say: '`seen_tokens` and `get_usable_length` were removed in 4.54, so this code needs `transformers<4.54`, or an older one still.'
  - >-
    Install the older Transformers that the model was written for. If Transformers now has this architecture built in, you can
    instead load it without `trust_remote_code`.
must-match:
  length: {body: "AttributeError: 'DynamicCache' object has no attribute 'get_max_length'", says: transformers<4.49}
  tokens: {body: "AttributeError: 'DynamicCache' object has no attribute 'seen_tokens'", says: transformers<4.54}
must-not-match: "AttributeError: 'Tokenizer' object has no attribute 'get_max_length'"
