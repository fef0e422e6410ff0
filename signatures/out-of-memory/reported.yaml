title: The reporter says that memory ran out
when:
  - any:
      - title: /(?a:\b)OOM(s|ed|Killed)?(?a:\b)(?!\W{1,5}(is )?false)|out.of.(\w+ )?(memory|v?ram)\b|OutOfMemory|MemoryError|ResourceExhaustedError|bad_alloc|(not enough|insufficient|lack of) ((gpu|video|system|cuda|host|free) )?(memory|v?ram)\b|[显内]存(不足|溢出|不够|爆|炸)|爆[显内]存/
      - prose:
          # The words follow a verb of happening, in a clause that is no supposition and no question.
          - /\b(?=OOM|out.of)(?<=\b(runs?|ran|running|go(es)?|went|is|was|am|are|gets?|got|getting|hits?|encounter\w*|occurs?|see\w*|show\w*|return\w*|fac(e|ed|ing)|meet|met|experienc\w+|throws?|rais\w+|giv\w+|caus\w+|trigger\w*|(lead\w*|due) to|result\w* in|with|because of|until|and|into|it) (\W{0,2}\w+ ){0,2}\W{0,2})(?<!\b(would|will I|earlier|could|might|may|if|in case|otherwise|is it|whether|not|avoid\w*|prevent\w*|reduce)\b[^.\n]{0,50})(OOM(s|ed|.?kill\w*)?|out.of.(\w+ )?(memory|v?ram))\b(?!\W{1,5}(is |was )?false)/
          # The same after a package's name, as in `torch.cuda.OOM`.
          - /(OOM|OutOfMemory)\b(?<=\b(gets?|got|getting|hits?|into|encounter\w*|sees?|saw|throws?|rais\w+|giv\w+|with|due to) (an? |the )?\W?(\w{1,12}[.-]){1,3}\w+)(?<!(n['’]t|\b(not|never|no longer|would|will I|could|might|may|if|avoid\w*))\b[^.\n]{0,30} \S+)/
          - /\b(memory|ram)\b[^.\n]{0,80}\b(until|till|eventually|then)\b[^.\n]{0,50}\b(killed|crash\w*|dies|exhausted)\b/
          - /(^|\. )(some |an? )?(OOM|out.of.memory)( errors?| issues?)? (after|when|while|during|(always |still )?(happen|occur))/
          - /[显内]存(不足|溢出|不够|爆|炸)|爆[显内]存/
          - /OOM(?![a-z])(?<=(?<!不再|不会|没有?|未|避免|防止|如果)(报|出现|发生|导致|就会?|直接|还是会?|也会) ?([a-z.]{1,12}[. ])?OOM)/
        none:
          - is: failed
          - title: /^\W*(question|how|usage)\b/
          - title: /\b(hang\w*|stuck|slow\w*|speed|accuracy|wrong|incorrect)\b/
      - title: /(\bcan ?not|n['’]t)\b.{0,80}\bwithout (running out of memory|OOM)/
needs: [reproduction]
must-match:
  in-the-title: {title: Indexing runs out of memory on large folders, body: It gets about halfway.}
  in-words: After an hour of recording, the process runs out of memory.
  two-negations: {title: Can't load a second model without running out of memory, body: The first one is fine.}
  as-the-subject: OOM errors occur after a hundred steps.
  qualified: The second epoch always ends with cupy.cuda.OutOfMemory on my card.
  chinese: 两张卡跑微调，第一步就OOM了。
must-not-match:
  a-field: The container exits with OOMKilled=false.
  denial: The loop is slow, though we don't hit OOM.
  qualified-denial: It is slow, but I don't get torch.cuda.OOM.
  precaution: I use small batches to avoid OOM errors.
  supposition: Loading all of it at once would run out of memory.
  comment: |
    ```python
    x = x.half()  # otherwise we run out of memory
    ```
