# Named conditions, for `is:`. All the conditions of a term must hold.

# --- What kind of issue this is. These decide whether the bot speaks at all.

proposal:
  - any:
      - title:
          - /^\W*(feat(ure)?s?|FR|RFC|enh(ancement)?|proposal|suggestion|idea|request|task|todo|roadmap|tracking|tracker|epic|chore|refactor\w*|new model|announcement|doc(s|umentation)?(-fix)?)( request)?\s*[\]):：|]/
          - /\[(feat(ure)?|FR|RFC|enhancement|proposal|request|roadmap|tracker|tracking)\]/
          - /\b(feature[ _-]?request|request for|roadmap|tracking issue)\b|功能(请求|建议)|新功能|希望(支持|增加|能)/
          - /^\W*(please )?(add|provide) (an? |the )?(option|support|way|ability|flag|parameter|argument)\b/
          - /^(\[[^\]]*\] *)?(protect|guard) against\b|\berror messages? (is |are )?(not clear|unclear|misleading|confusing)/
      - title: /\bsupport\W*$|\bsupport for\b/
        none:
          - is: title-reports-failure
          - title: /\b(no|not|bug|broken)\b|n['’]t/
      - title: /^\W*discussion\W/
        none: [is: [failed, title-reports-failure]]
      # An imperative, perhaps after a tag or an area's name.
      - title: /^(\[[^\]]*\]:? *|[\w.-]+ ?:[ ]+)?(please |consider |could you |can we )?(add(ing)?|support(ing)?|implement|allow|enable|provide|expose|introduce|protect|guard|handle|make|improve|remove|deprecate|rename|document|publish|migrate|switch|bump|replace|create|update|use|request(ing)?)\b(?![\w(._-])/
        none:
          - is: title-reports-failure
          - field: /describe the bug|current behaviou?r|steps to reproduce|what happened/
      # A form for requests or documents, unless it was used to report a bug.
      - field: /^\W*(feature( request| description)?|is your feature request related.*|describe the (feature|solution).*|the feature, motivation.*|motivation|suggestion description|proposal( summary)?|proposed (change|solution)s?|who will benefit.*|the model to consider\W*|url\(?s?\)? with the issue)$/
        none:
          - field: /describe the (bug|current behaviou?r)|to reproduce|what happened|\bbug\b/
          - title: /\bbug\b/
          - is: title-reports-failure

names-its-fix:
  - prose:
      - /\b(found|solved|fixed) (it|the (issue|problem|cause)) myself\b/
      - /\b(fix(ed|es)?|resolved|addressed|solved|patch(ed)?) (is )?(by|in|with|via) (PR |pull request )?(#\d+|\S+\/pull\/\d+)/
      - /\bI('ve| have)? (just |already )?(opened|submitted|sent|created|raised|made) (a |the )?(PR|pull request)\b/

# Its own tests and documents: the reporter isn't the one who needs advice.
about-the-project:
  - any:
      - prose: /\bwe (have )?introduced an? (regression|bug)\b/
      - title:
          # Its tests and releases
          - /\b((?-i:CI)|flaky|(unit ?|nightly )tests?)\b|^ci\W|\btests\W*$|\btests (are )?fail|\btest failures?\b/
          - /\b(the|latest) releases?\b/
          # Its sites
          - /\b(web ?site|site|server|page|demo) (is )?down\b|^\W*(opening )?https?:\/\//
          # Its documents
          - /\b(instructions?|documentation|docs?|readme|page|guide|tutorial)\b.{0,40}\b(should|wrong|out.?(of.)?dated?|incorrect|unclear)\b/
          - /\bconfusing\b|\b(running|in) (the )?tutorial\W*$/

failure-report:
  - any:
      - is: failed
      # An announcement of a known problem has the words of a failure, and nobody whom it happened to.
      - is: title-reports-failure
        any:
          - is: has-picture
          - prose: /\b(I|my|me|help)\b|[?？我]/
      - is: mentions-an-error
  - none:
      - title: /^\W*(how (to|do|can|should)|what|which|is (it|there)|can (I|we|you)|any (way|plan)|where|question|usage)\b/
        none: [is: failed]
      - title: /\b(docs?|documentation|readme|typo|links?|website|tutorial is|wiki)\b|\[(solved|fixed|resolved)\]/
      - field: /^question$/
        none: [is: title-reports-failure]
      - title: /\b(should|error (messages|handling))\b/

explains-itself:
  - any:
      - prose:
          # It names the cause, or the place in the source.
          - /\b(root cause|the (cause|culprit|fix|solution|reason) (is|was)|(this|it|problem|issue|error) (is|was|happens) (because|caused by|due to))\b/
          - /\/blob\/\S+#L\d|\btypo\b|\bit seems (that )?there (is|are)\b/
          # It has got past the problem.
          - /\b(I|we)('ve| have)? (fixed|solved|resolved|traced|tracked|figured)\b|\b(fixe[sd]|solve[sd]) (it|this|the (issue|problem|error))\b/
          - /\b(workaround|(f(ou|i)nd|here is) (a|the) \W*(solution|fix)|(error|issue|problem) any ?more)\b/
          # It proposes the change.
          - /\b(should (be|use|read)|needs? to be (changed|updated|replaced))\b.{0,60}`|\b(we should|should we)\b/
          - /\bif (you|I|we) (add|remove|change|replace)\b[^.\n]{0,60}\bit (will )?works?\b/
          - /\b(easy|simple|quick|trivial|my|one.line) fix\b|\bto (fix|solve) (it|this)\b,? (I|we|you|just|add|change|replace|remove)\b/
      - code: /^(before|after) ?[:：]|^[-+]{3} [ab]\//
      - log: /^(before|after) ?[:：]|^[-+]{3} [ab]\//
      - field: /root cause|(possible|proposed|suggested) (fix|solution)|^(solution|fix|analysis|cause)$/

mentions-an-error:
  - prose:
      - /\b(get|gets|got|getting|encounter\w*|receiv\w+|fac(e|ed|ing)|hit|meet|met|shows?|showing|throws?|gives?|raises?|sends?)( me)? (an? |the |this |these |some |following |below )+(?!same )(\w+ )?(errors?|exceptions?)\b/
      - /\bI('m| am)? (get|got|getting) errors?\b|\berror (is )?occur|(出现|遇到|如下)(错误|报错)|报错(如下|信息)/
  - none:
      - prose: /\b(should|would|could|expect\w*|better to) (\w+ )?(get|give|show|throw|raise|send)/

title-reports-failure:
  - title:
      - /(error|exception)s?\b|\b(fail(s|ed|ing|ure)?|crash\w*|segfault\w*|segmentation fault|core dump\w*|abort(s|ed)|killed)\b/
      - /\b(hangs?|hanging|stuck|freezes|broken|oom|out of memory|undefined|not found|no module|no attribute)\b/
      - /\b(can ?not|can['’]?t|could ?n[o'’]t|unable to|won['’]t) (run|load|start|build|compile|install|import|train|open|find|launch)/
      - /(n['’]t|not|\b(does|do|ca|wo)nt) (work|run|load|start|compil|build)|报错|失败|错误|崩溃|无法/

image-tag:
  - any:
      - log: /\/[\w.-]+:[\w.-]*\d\.\d+\.\d|[a-z]:v\d+\.\d/
      - code: /\/[\w.-]+:[\w.-]*\d\.\d+\.\d|[a-z]:v\d+\.\d/
      - prose: /\/[\w.-]+:[\w.-]*\d\.\d+\.\d|[a-z]:v\d+\.\d/

# --- The platform.

amd-gpu:
  - any:
      - log: /\+rocm\d|\/opt\/rocm|\bgfx\d{3}|\bHIP (error|out of)|hipError|found \d ROCm dev|ROCm\d|ROCM used to build PyTorch *. \d/
      - prose: /\b(rocm|gfx\d{3,4}|MI[1-3]\d\dX?|RX ?\d{3,4}|radeon (pro|vii|rx)|AMD GPUs?)\b/

# Where `nvidia-smi` and CUDA's settings make no sense.
other-gpu:
  - any:
      - is: amd-gpu
      - error: /\b(xpu|sycl|vulkan|mps|metal|npu|tpu)\b|ggml_(backend_)?(sycl|vulkan|metal)|vk::/
      - log: /ggml_metal|intel_extension_for_pytorch|ipex_llm/
      - os: macos
        log: /\/Users\/|\.dylib/

has-nvidia-gpu:
  - any:
      - log: /Found device \d with properties|NVIDIA-SMI \d|Successfully opened dynamic library (nvcuda|libcuda\.)|\b(GeForce|Tesla|Quadro)\b/
      - prose: /\b([GR]TX ?A?\d{3,4}\w*|geforce|tesla|quadro|titan|[AHVP]100|T4|K80|nvidia gpu|tensorflow[-_]gpu|cuda[ -]?v?\d+(\.\d)?)\b/
      - field: /^cuda(\/cudnn)? version/

gpu-wanted:
  - any:
      - prose:
          - /(n['’]t|not|\b(does|do|ca)nt|unable to|fail\w* to|refuses to|no longer) (be |being |able to )*(detect|see|find|us(e|ing)|recogni[sz]|access|utili[sz]|pick|regist|run\w* on|work\w* (on|with))\w*( \w+){0,4} (gpus?|cuda|graphics card)\b/
          - /\b(gpus?|cuda)( \w+){0,3} (not|n['’]t|isn['’]t|never) (be |being |get |getting )?(detect|found|us(ed|ing)|recogni|available|visible|seen|working|show|list)/
          - /\bno gpus? (is |are |was )?(support|detected|found|available|listed)|\b(only|instead|falls? back|still) (\w+ ){0,3}cpu\b/
      - code: /list_physical_devices|is_gpu_available|gpu_device_name|list_local_devices/
  - none: [is: no-gpu]

no-gpu:
  - prose: /\b(cpu[ -]only|only use (the |my )?cpu|^run(ning)? (it )?(on|with) (the )?cpu|(no|without|n['’]t have) (an? |any )?(nvidia )?gpu\b(?! (is|are|was|support|detected|found|avail)))/

# --- Kinds of failure that several signatures share.

torch-gpu-oom:
  - error: /(CUDA|HIP|XPU) out of memory/

torch-symbol:
  - symbol: /^((typeinfo|vtable) for |void |\w+<[^(]*> )?(c10d?|at|torch|caffe2)::|^(?-i:THP?[A-Z_])/
  - none: [library: /\/torch\/lib\/|\/nvidia\//]

tensorflow-symbol:
  - symbol: /^((typeinfo|vtable) for |void )?(tensorflow|tsl|stream_executor)::|^TF_/
  - none:
      - library: /-packages\/tensorflow(_core)?\/|libtensorflow_(framework|cc)|bazel-out\/[^\/]+\/bin\/tensorflow\//

# A loader's words for a file that it can't find, on each system.
library-not-found:
  - error:
      - /cannot open\s+shared object|Library not loaded|is not found or cannot be loaded|Unable to load any of/
      - /Could not (find|locate|load)( module| library)? '?[^\s']+\.(dll|so)|\.dll'? (was not found|is missing|not found)/
      - /(Unable|failed) to (load|open|dlopen) (shared |dynamic )?(library )?\W{0,3}\S*lib\w+\.so|no \S+ in java\.library\.path/
  - none: [symbol: /./]

# TensorFlow's warning is the problem only if nothing else stopped the reporter.
nothing-else-failed:
  - any:
      - none: [is: failed]
      - error: /dlerror|Could not (load|dlopen)|GPU device not found|no CUDA-capable|Not enough GPU|Cannot assign a device|cuInit|DNN library/

# PyTorch warns of every unsupported GPU in the machine, whether or not it is used.
gpu-unsupported-is-the-problem:
  - any:
      - error: /no kernel image|is not compatible with the current/
      - none:
          - is: failed
          - title: /./
            none:
              - title: /support|compatib|sm_\d|[GR]TX|capabilit|blackwell/

hangs:
  - prose:
      - /\b(?<!gpu )(hang(s|ing|ed)?|hung|dead[ -]?lock\w*|freezes|froze|stall(s|ed))\b(?! (on to|out|the (layers|weights|model|graph)))/
      - /(?<!\b(I|I['’]m|I am|we are|we['’]re|I['’]ve been|I have been|I got|am|kind of)( \w+)? )\bstuck\b(?! (with|on this|here))/
      - /\b(to|will|it|process|program|training|randomly) freeze\b(?! (the|a|some|all|my|layers))|\b(is|gets?|got|keeps) (frozen|freezing)\b/
      - /\bnever (finish|return|complete|terminate|exit)e?s\b|\b(block|wait)(s|ed|ing)? (forever|indefinitely)|卡住|卡死|死锁/
  - none:
      - is: failed
        none:
          - error: /timed out after|queue\.Empty/
          - title: /hang|stuck|deadlock|freez/
            none: [frame: /./]
      - title: /\b(ddp|nccl|distributed|multi[ -]?(gpu|node|worker)|multiple gpus|\w+strategy|horovod|all_?(reduce|gather)|tpu|tp|tensor.parallel\w*|download\w*|upload\w*|push\w*|build\w*|compil\w+|install\w*|server|gpu hang)\b/

loader-workers:
  - any:
      - code: /num_workers ?[=:] ?(?!0\b)\w|--(num.)?workers[ =][1-9]|--num_threads [1-9]|dataloader_num_workers/
      - prose: /num.workers|\bdata ?loader workers?/
      - frame: /utils\/data\/dataloader\.py/

forks-workers:
  - any:
      - code: /\b(multiprocess(ing)?|mp)\.(Pool|Process)\b|\b(?-i:Pool)\(|os\.fork\(|ProcessPoolExecutor|from multiprocessing import|use_multiprocessing ?= ?True/
      - prose: /\b(multi-?process(ing)?|(?<!\b(my|a|this|our|your) )fork(s|ed|ing)?(?! of)|process ?pool\w*|celery|use_multiprocessing)\b/
      - title: /multiprocess/
      - frame: /multiprocess(ing)?\/(pool|popen_fork|process)\.py/

loading-weights:
  - frame: /(from_pretrained|load_state_dict\w*|load_model|load_weights|create_weights|_apply|deserialize)$/

regression:
  - prose: /\b(worked|was working|used to work|ran|loaded)( \w+)? (before|previously|until|(with|on|in) (the )?(previous|older|earlier|build|version|commit))|\b(previous|older|earlier) (version|release|build)s? (work(s|ed)|was fine)|\bregression\b|\b(after|since) (I |the |a )?(updat|upgrad|PR\b|commit|b\d{4})/
