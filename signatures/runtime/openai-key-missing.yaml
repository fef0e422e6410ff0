title: No OpenAI API key is set
confidence: likely
when:
  - error: The api_key client option must be set
unless:
  - prose: /ollama|local (model|llm)|azure|gemini|anthropic|claude|groq|without (an? )?(openai|api)|(already|have|did) set|\.env\b/
advice: Set `OPENAI_API_KEY` in the environment of the process that runs the code, or pass `api_key` to the client. Don't paste the key here.
must-match: 'openai.OpenAIError: The api_key client option must be set either by passing api_key to the client or by setting the OPENAI_API_KEY environment variable'
must-not-match: |
  I only configured Ollama, so why does it want OpenAI?
  openai.OpenAIError: The api_key client option must be set
