# The issue is about Metal, or PyTorch's MPS backend.
when:
  - any:
      - title:
          - /(?<!\b(bare|sheet|heavy|scrap|liquid|rusty|death|transition|of).)(?<![a-z])metal\b(?!.(surface|part|plate|sheet|defect|object|pipe|nut|ion|oxide|organic|artifact|artefact|detect|music|band|cast|corrosion|texture)s?\b)|\bmlx\b|\bapple (\w+ )?GPU|\bM[1-4]( \w+)? GPU/
          - /\bmps\b/
      - error: /\bMPS (backend|device|framework)|\bMPS(Graph|NDArray)|\bggml_metal_\w+\W+(error|.*failed)|\bMTL(Command|Library|Buffer|Compiler)|\[METAL\]/
unless:
  - title:
      - /\b(works?|worked|fine|ok)( \w+)? (on|in|with) (mps|metal)\b/
      - /\b(nvidia|cuda)[ -]mps\b|multi-process service/
      - /\b(not|never|except|unlike)( (on|in|with))? (mps|metal)\b|matrix product state/
must-match:
  named: {title: Attention gives zeros on MPS}
  error: "NotImplementedError: The operator 'aten::heron' is not currently implemented for the MPS device."
must-not-match:
  the-material: {title: Metal surface defects are missed at low resolution}
  sheets: {title: Training on photos of sheet metal}
  ruled-out: {title: 'NaN on CUDA, not on MPS'}
  listed: {title: The loss is wrong, body: 'MPS available: True'}
  another-sense: {title: Crash on a bare-metal server}
  nvidia: {title: Share one card with NVIDIA MPS}
