title: The workflow names a model file that ComfyUI doesn't have
when:
  - error: "/Value not in list. (?P<input>\\w+_name\\d?). '(None|[^'\\n]+\\.(safetensors|ckpt|pth?|gguf|bin|sft))' not in/"
advice: >-
  The file that is chosen for {input} isn't in that node's folder under `ComfyUI/models`. Put it there, refresh the page,
  and then choose it in the node again, since a saved workflow keeps its author's file name and subfolder.
must-match: |
  Prompt outputs failed validation
  VAELoader:
  - Value not in list: vae_name: 'heron_vae.safetensors' not in []
must-not-match: "Value not in list: sampler_name: 'heron_2m' not in ['euler']"
