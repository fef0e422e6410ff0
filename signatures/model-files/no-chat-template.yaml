title: The model has no chat template
kind: symptom
when:
  - error: [default chat template is no longer allowed, does not have a chat template, tokenizer.chat_template is not set]
advice: >-
  It is often a base model. Use its instruction-tuned variant, supply the template that it was trained with (`--chat-template` in vLLM),
  or use plain completion. Another model's template is no substitute.
fix:
  - {url: 'https://github.com/ByteDance-Seed/Seed-X-7B/issues/7', text: a model that has no template, status: background}
must-match: 'ValueError: As of transformers v4.44, default chat template is no longer allowed, so you must provide a chat template.'
must-not-match: 'jinja2.exceptions.TemplateError: Conversation roles must alternate user/assistant'
