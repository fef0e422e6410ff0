title: Triton's bundled assembler doesn't know this GPU
when:
  - error: /ptxas.* fatal.*is not defined for option 'gpu-name'/
  - log: triton
advice: Point `TRITON_PTXAS_PATH` at the `ptxas` of a CUDA toolkit that is new enough for your GPU, or upgrade Triton.
fix:
  - {url: 'https://github.com/vllm-project/vllm/blob/main/docs/usage/troubleshooting.md', text: vLLM's notes on this error, status: confirmed}
needs: [gpu, cuda]
must-match: |
  triton.runtime.errors.PTXASError: Internal Triton PTX codegen error:
  ptxas fatal   : Value 'sm_121a' is not defined for option 'gpu-name'
must-not-match: 'RuntimeError: CUDA error: the provided PTX was compiled with an unsupported toolchain.'
