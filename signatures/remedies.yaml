# The remedies that advice gives in words, each under the name that a maintainer sees. Flags, environment variables and
# arguments in code spans need no entry.
#
#   advice  How a paragraph gives the remedy. What a group called `what` catches must be in the reporter's sentence too.
#   words   How a reporter names it, denied or not.
#   code    How a command or a script shows that it is in use.

# --- Using less.

the batch size:
  advice: /(lower|smaller)[^.]* batch/
  # A function's or a file's name may hold the word, and so may a way of running.
  words: /(?<![\w.\/])(mini|micro)?batch(es|ing)?\b(?![ -]?(norm|infer|process|mode|predict|generat|job|script|file)|[(\/]|\.\w)|batch[-_ ]?(size|sz)|(?<![a-z])(n|per|train|micro)_batch\b|(?<=[一-鿿])batch|batch(?=[一-鿿])|\bbs ?[=:]|批(次|量)?大小/
  code: '/batch[-_ ]?size["'']? ?[=: ] ?1\b/'
a smaller workload:
  advice: /smaller (model|input|pieces|or\s+quanti|quanti)|(lower|shorter|smallest)[^.]* (resolution|input|context(?<!so lower the context)|prompt|precision|settings)|\bshrink\b|load\s+less/
  words:
    - /(?<![\w.-])(lower|reduc|decreas|shrink|shr[ua]nk|shorten|halv)[a-z]*\b(?![(]| (the |its |my )?(gpu |cuda |peak )?(memory|v?ram))|\b(small(er|est)|tiny|shorter|minimum|fewer)\b|[调改减降缩][小低少](?![显内]存)/
    - /\b(tiled|checkpointing|no_grad|mixed.precision|offload\w*|context (size|length|window))\b/
a shorter context:
  advice: so lower the context
  words: /\b(lower|reduc|decreas|shorten|small)\w*[^.\n]{0,25}\b(context|ctx)|\b(context|n_ctx|num_ctx)[^.\n]{0,25}\b(lower|reduc|small)/
fewer workers or jobs:
  advice: /fewer\s+(workers|jobs|processes|tasks|threads)/
  words: /\b(fewer|less|reduc\w+|lower\w*|one|single|1)\b[^.\n]{0,25}(worker|job|process|thread|num_proc)|(workers|jobs|num_proc)\W{1,3}(to )?[01]\b/
more memory:
  advice: /enlarge the paging|or raise the\s+(memory\s+)?limit|more memory/
  words: /\b(increas|enlarg|rais|add)\w*[^.\n]{0,25}\b(swap|pag(e|ing) ?file|virtual memory|ram|memory|limit)|虚拟内存/

the size of shared memory:
  advice: --shm-size
  words: /\b(increas|enlarg|rais|set|mount)\w*[^.\n]{0,25}(shm|shared memory)|emptyDir/
the limit on open files:
  advice: ulimit -n
  words: /ulimit|sharing.strategy/
  code: /ulimit -n|set_sharing_strategy/

# --- Sharing a machine.

what else is running:
  advice: /(another|other) (process|program)|nothing else|stop (that one|whatever)|find the holder|which process/
  words:
    - /\b(other|another|no) (\w+ )?(process|program|app|job|instance|server|service)|\bnothing (else|is)\b|\b(idle|empty|free|unused) (\w+ ){0,2}(gpu|card)/
    - /\b(netstat|lsof|fuser|taskkill|pkill|kill(ed|ing)? (the|it|all|-9)|occup(y|ies|ying)|task manager)\b|其[他它](进程|程序)/
another port:
  advice: /another port/
  words: /\b(other|another|different|any|every|whichever|random|chang\w+( the)?) ports?\b|[换改][^。\n]{0,4}端口/
the output of `nvidia-smi`:
  advice: /(get|check) `nvidia-smi`/
  words: /nvidia.smi/
a reboot:
  advice: /\breboot/
  words: /\breboot|\brestart\w* (\w+ )?(machine|computer|host|server|pc|system)|重启/
free space:
  advice: /free some space/
  words: /\b(enough|plenty|lots?|free|available)\b[^.\n]{0,20}\b(space|disk|storage)|\d ?[GT]i?B?\b[^.\n]{0,15}\b(free|left|available)|\bdf -/

# --- Installing.

an upgrade:
  advice: '/\b(?:upgrade|update)(?: the(?: NVIDIA)?(?= driver))? (?P<what>(?!(the|it|to|that|both|with|or|one)\b)\w+)|pip install -U (?P<what>\w+)/'
  words: '/\b(upgrad|updat)(e|ed|ing)\b|\b(latest|newest|up.to.date|nightly)\b|(?-i: -U )|升级|更新|最新/'
a newer release:
  advice: /\b(upgrade|update) (it|to)\b|newer release|newest build/
  words: /\b(upgrad|updat)(ed|ing)\b|\b(latest|newest|up.to.date|nightly)\b|升级|更新|最新/
a downgrade:
  advice: /install ["`](?P<what>\w+)[<=]|or install (?P<what>\w+) \d/
  words: /downgrad|\bpin(s|ned|ning)?\b|\b(roll\w*|went|go\w*) back|\brevert|\w<=?\d|降级|降到/
the last version that worked:
  advice: /last version that worked/
  words: /\bv?\d+\.\d+(?![.\d]* ?[GMT]i?B?\b|[.\d]*B\b)|\bb\d{4}\b|\b(commit|bisect\w*|PR|downgrad\w+)\b|#\d\d|\b(roll\w*|went|go\w*) back/
reinstalling:
  # Advice to install another build, or to install in a certain way, is not met by a plain reinstall.
  advice: /\b(re|un)install\b(?! (it with|both|them|every|any|\W?(torch|tensorflow)\W{0,2} (and|then) install))/
  words: /\b(re-?|un)install(ed|ing|ation)|\b(tried|try|after)[^.\n]{0,20}\b(re-?|un)install|重装|重新安装|卸载/
reinstalling the pair:
  advice: /reinstall (both|them) in one command/
  words: /(re-?|un)install\w*[^.\n]{0,40}\b(both|all|them|everything|together|torch\b[^.\n]{0,20}torch(vision|audio))|\b(both|torch(vision|audio))\b[^.\n]{0,30}(re-?|un)installed|重装|重新安装/
a new environment:
  advice: /new\s+(virtual\s+)?environment/
  words: /\b(new|fresh|clean|empty|different|another) (\w+ )?(v?env|virtual|conda env)|新(建|的)[^。\n]{0,8}环境/
rebuilding:
  advice: /\brebuild/
  words: /\bre-?(buil[dt]|compil)|\bclean build|重新编译/
another Python:
  advice: /with a (64-bit )?Python|use Python 3|Python 3\.\d+ or newer/
  words: /\b(tried|downgrad|upgrad|revert|switch|chang)\w*[^\n]{0,40}python|python[^\n]{0,40}\b(tried|downgraded|reverted|switched)|\b64.?bit/
having it installed:
  advice: /install (that\s+(major\s+)?version|the (version that|CUDA)|it with|one, or|\{name\})/
  words:
    - /\b(file|librar(y|ies)|dlls?|it|they|\S+\.(so|dll)\S*) (is|are|does|do)( \w+)? (there|present|exists?|installed|in (the|my|\W))|\b(file|library|dll|\S+\.(so|dll)\S*) exists|\b(have|has|contains?) the \W?(file|library|dll|\S+\.(so|dll))/
    - /\b(have|had|['’]ve|already|correctly|properly) installed[^.\n]{0,30}(cuda|cudnn|tensorrt|nccl|ffmpeg|gcc)|(cuda|cudnn|tensorrt|nccl|ffmpeg|gcc)[^.\n]{0,30}\b(is|are) (already |correctly |properly )?installed|已经安装/
the search path:
  advice: /(on|to) `PATH`|library\s+search\s+path/
  words: /(?-i:PATH)\b|\b(search|library|system) path|environment(al)? variable|ldconfig|环境变量/
the Visual C++ runtime:
  advice: Redistributable
  words: /redist|vc_?runtime|msvcp140|visual c\+\+/
the Build Tools:
  advice: Desktop development with C++
  words: /build ?tools|desktop development|visual studio(?! code)|\bvs ?20\d\d|生成工具/
OpenCV's headless wheel:
  advice: opencv-python-headless
  words: /python-headless|\blibgl1\b/
a CUDA build of PyTorch:
  advice: install a CUDA build
  words: /is_available\(\)\W+(\w+ )?\W?True|torch\S* ?\S*\+cu\d|index-url|whl\/cu\d|pytorch-cuda|install\w*[^.\n]{0,30}\b(with cuda|(cuda|gpu) (build|version|wheel))/
  code: /whl\/(nightly\/)?cu\d|pytorch-cuda=/
Keras 2:
  advice: TF_USE_LEGACY_KERAS
  words: /tf.keras (package|2\.\d)|tf[-_]keras/
Python's headers:
  advice: python3-dev
  words: /python[\d.]*-dev/
the list of architectures:
  advice: /list of architectures|that architecture included|with that target/
  words: /\w*_ARCH|gencode|(gpu|amdgpu)_targets|\b(remov|comment|avoid)\w*[^.\n]{0,40}(compute|sm)_\d/
the CPU:
  advice: /select\s+(the CPU|`cpu`)|map_location/
  words: /(device|map_location)\W{1,4}(to )?\W?cpu|--cpu\b/
  code: '/(device|map_location)["'']? ?[=: ] ?(torch\.device\()?["'']?cpu\b|--cpu\b/'

# --- Files and keys.

downloading again:
  advice: /(fetch|download) it again|compare its size/
  words: /re-?download|download\w*[^.\n]{0,25}\b(again|twice|times)|checksum|\b(sha-?256|md5)|重新下载/
Git LFS:
  advice: git lfs pull
  words: /\blfs (pull|fetch)/
  code: /\blfs (pull|fetch)/
converting the weights:
  advice: /convert the original/
  words: /\bconver(t|sion)|转换/
the key or token:
  advice: /OPENAI_API_KEY|HF_TOKEN/
  words: /\b(set|added|provided|entered|exported|passed|valid)\b[^.\n]{0,30}\b(key|token)|\b(key|token) is (set|valid|correct)|\.env\b|\b(have|has|got|granted) access/
another provider:
  advice: OPENAI_API_KEY
  words: /ollama|local(ly|\s+(model|llm))|azure|gemini|anthropic|claude|groq|mistral|deepseek|bedrock|openrouter|\b(other|another|different) (\w+ )?(provider|model|backend|llm)|\b(without|non|not us\w+)\W(an? )?(openai|api)/
a proxy:
  advice: HTTPS_PROXY
  words: /proxy|\bvpn\b|offline|mirror|代理|镜像|离线/
a local path:
  advice: /absolute path/
  words: /absolute path|\b(path|folder|directory) (does )?exists?|绝对路径/
the file being in place:
  advice: Put it there
  words: /\b(put|placed|moved|copied|is|are|exists?)\b[^.\n]{0,40}\b(folder|directory)|已经?放/
allowing the class:
  advice: add_safe_globals
  words: /safe_globals/
  code: /safe_globals\(/
shapes that differ on purpose:
  advice: /settings that made the checkpoint/
  words: /ignore_mismatched|on purpose|\bsame (config|settings|model|commit)/
  code: /ignore_mismatched_sizes ?= ?True/
UTF-8:
  advice: PYTHONUTF8
  words: /utf-?8|\bchcp\b/
a display:
  advice: /no screen/
  words: /ssh -[XY]|x11|x ?forward|xhost|xming|vcxsrv|xvfb|DISPLAY=/

# --- Code.

float16:
  advice: --dtype half
  words: /\b(half|fp16|float16)\b/
  code: /dtype\W{1,4}(torch\.)?(half|float16)/
memory growth:
  advice: TF_FORCE_GPU_ALLOW_GROWTH
  words: /allow.growth|memory.growth/
  code: /allow_growth|set_memory_growth/
the device numbers:
  advice: /count device ids/
  words: /\bcuda:0|\b(device|gpu)s?\W{1,3}0\b(?!,)|local.rank/
  code: /devices? ?[= ] ?\W?(cuda:)?0\b(?!,)/
the spawn method:
  advice: /\bspawn\b(?!, as on)/
  words: /\b(spawn|forkserver)\b/
  code: /["'=](spawn|forkserver)\b/
a run with no workers:
  advice: To confirm the cause
  words: /(workers?|num_proc)\W{1,4}((to|of|is) \W?)?(0|None)\b|\b(without|no|zero|remov\w+|single|one) \W?(\w+ )?(worker|num_proc|process|multiprocessing)|\bserial|单进程/
OpenCV's threads:
  advice: setNumThreads
  words: setNumThreads
another kind of pool:
  advice: BrokenProcessPool
  words: /ProcessPoolExecutor|concurrent\.futures/
the order of imports:
  advice: /import `torch` before/
  words: /\bimport\w* \W?torch\W? (first|before)|\b(import order|order of (the )?imports)/
the main guard:
  advice: /put the script's entry code/
  words: /__main__|main guard/
  code: /__name__ ?== ?["']__main__/
