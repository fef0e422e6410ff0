title: No OpenAI API key is set
kind: symptom
confidence: likely
when:
  - error: The api_key client option must be set
advice: Set `OPENAI_API_KEY` in the environment of the process that runs the code, or pass `api_key` to the client. Don't paste the key here.
must-match: 'openai.OpenAIError: The api_key client option must be set either by passing api_key to the client or by setting the OPENAI_API_KEY environment variable'
must-not-match: 'openai.AuthenticationError: Incorrect API key provided'
