title: This vLLM release has no implementation of the model
kind: symptom
confidence: likely
when:
  - error: /Model architectures \[.*\] are not supported for now/
unless:
  # A listed architecture was refused because importing it failed.
  - error: /architectures \['(\w+)'\] are not supported.*'\1'/
  - log: /Error in (inspecting|loading) model architecture/
advice: Look the architecture up in vLLM's list of supported models, and upgrade to a release that has it. If none has, it needs a request for a new model.
fix:
  - {url: 'https://github.com/vllm-project/vllm/blob/main/docs/usage/troubleshooting.md', text: vLLM's notes on this error, status: background}
needs: [vllm]
must-match: "ValueError: Model architectures ['HeronForCausalLM'] are not supported for now."
must-not-match: "ValueError: Model architectures ['HeronForCausalLM'] failed to be inspected."
