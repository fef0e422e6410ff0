# Named conditions, for `is:`. All the conditions of a term must hold.

# --- What kind of issue this is. These decide whether the bot speaks at all.

proposal:
  - any:
      - title:
          - /^\W*(feat(ure)?s?|FR|RFC|enh(ancement)?|proposal|suggestion|idea|request|task|todo|roadmap|tracking|tracker|epic|chore|refactor\w*|new model|announcement|doc(s|umentation)?(-fix)?)( request)?\s*[\]):：|]/
          - /\[(feat(ure)?|FR|RFC|enhancement|proposal|request|roadmap|tracker|tracking)\]/
          - /\b(feature[ _-]?request|request for|roadmap|tracking issue)\b|功能(请求|建议)|新功能|希望(支持|增加|能)/
          - /^\W*(please )?(add|provide) (an? |the )?(option|support|way|ability|flag|parameter|argument)\b/
          - /^(\[[^\]]*\] *)?(please )?(catch|intercept|explain|gracefully|warn (users? )?(about|before|when|on)|(give |show |print )?(an? )?(better|clear(er)?|friendl(y|ier)|(more )?helpful) (\w+ ){0,3}(error|message|hint))\b(?![\w(._-])(?!.*\b(fails?|crash\w*|(n['’]t|not) work))/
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
      # A wish, with no error of the reporter's own.
      - prose: /\b(we should|it would be (nice|great|good|helpful|better|useful) (if|to)|I (propose|suggest) (that|to|we|adding))\b/
        title: /^(\[[^\]]*\] *)?(handle|detect|avoid|prevent|retry|recover|reduce|report|show|fall ?back|skip|document|improve|add)\b(?![\w(._-])/
        none: [is: error-pasted]
      # A form for requests or documents, unless it was used to report a bug.
      - any:
          - field: /^\W*(feature (request|description)|is your feature request related.*|describe the (feature|solution).*|the feature, motivation.*|motivation|suggestion description|proposal( summary)?|proposed (change|solution)s?|who will benefit.*|the model to consider\W*|url\(?s?\)? with the issue)$/
          # A tool's list of devices has a row of this name, whose value is padded into a column.
          - field: /^\W*feature$/
            none: [log: '/^feature:/', prose: '/^feature:(\s{4}|\s*(none specified|\w+_dispatch))/']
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
        any: [is: [has-picture, asks-for-help]]
      - is: [mentions-an-error, error-in-picture]
  - none:
      - title: /^\W*(how (to|do|can|should)|what|which|is (it|there)|can (I|we|you)|any (way|plan)|where|question|usage)\b/
        none: [is: failed]
      - title: /\b(docs?|documentation|readme|typo|(broken|dead|download) links?|links? (to|in|for|is|are)|website|tutorial is|wiki)\b|\[(solved|fixed|resolved)\]/
      - field: /^question$/
        none: [is: title-reports-failure]
      - title: /\b(should|error (messages|handling))\b/

# The pages tell a maintainer which of these held.
explains-itself:
  - is: [speaks-of-a-cause, speaks-of-a-fix, proposes-a-change, links-source-lines, error-says-what-to-do]

speaks-of-a-cause:
  - any:
      - prose:
          - /\b((?<!know the )root cause|the (cause|culprit|reason) (is|was)|(this|it|problem|issue|error) (is|was|happens) (because|caused by|due to))\b|原因[是:：]|是因为/
          - /\btypo\b|\bit seems (that )?there (is|are)\b|\b(I|we)('ve| have)? (traced|tracked|figured|found out)\b/
      - field: /root cause|^(analysis|cause)$/

speaks-of-a-fix:
  - any:
      - prose:
          - /\bthe (fix|solution) (is|was)\b|\b(I|we)('ve| have)? (fixed|solved|resolved)\b|\b(fixe[sd]|solve[sd]) (it|this|the (issue|problem|error))\b/
          - /\b(workaround|(f(ou|i)nd|here is) (a|the) \W*(solution|fix)|(error|issue|problem) any ?more)\b/
          - /\bif (you|I|we) (add|remove|change|replace)\b[^.\n]{0,60}\bit (will )?works?\b|\bit work(s|ed) (if|when|after) I (add|remov|chang|replac)/
          - /\b(easy|simple|quick|trivial|my|one.line) fix\b|\bto (fix|solve) (it|this)\b,? (I|we|you|just|add|change|replace|remove)\b/
      - field: /(possible|proposed|suggested) (fix|solution)|^(solution|fix)$/

proposes-a-change:
  - any:
      - prose: /\b(should (be|use|read)|needs? to be (changed|updated|replaced))\b.{0,60}`|\b(we should|should we)\b/
      - code: /^(before|after) ?[:：]|^[-+]{3} [ab]\//
      - log: /^(before|after) ?[:：]|^[-+]{3} [ab]\//

links-source-lines:
  - prose: /\/blob\/\S+#L\d/

error-says-what-to-do:
  - error:
      - /\b(please|try( to)?|you (need to|must|should|can)|make sure to|consider) (re-?)?(install|upgrad|updat|set|pass|us|run|specify|provid|add|enabl|disabl|log ?in|increas|reduc|lower|call)(e|ing|ting|ning)?\b(?! (the command )?with .?(-v|--verbose|NCCL_DEBUG|\w*DEBUG)| (an? )?(bug|issue)| CUDA_LAUNCH| TORCH)/
      - /\b(pip3?|conda|apt(-get)?|brew) install \w/
  - none: [prose: '/\b(already|even (though|after)|still|did(n[''’]t| not) (help|work)|I(''ve| have)? tried)\b/']

mentions-an-error:
  - prose:
      - /\b(get|gets|got|getting|encounter\w*|receiv\w+|fac(e|ed|ing)|hit|meet|met|shows?|showing|throws?|gives?|raises?|sends?)( me)? (an? |the |this |these |some |following |below )+(?!same )(\w+ )?(errors?|exceptions?)\b/
      - /\bI('m| am)? (get|got|getting) errors?\b|\berror (is )?occur|(出现|遇到|如下)(错误|报错)|报错(如下|信息)/
  - none:
      - prose: /\b(should|would|could|expect\w*|better to) (\w+ )?(get|give|show|throw|raise|send)/

error-in-picture:
  - is: has-picture
  - any:
      # People also call a wrong result an error, so the title alone is not enough.
      - title: /(?<!results? |output )\berror\W*$|^\W*error\b|报错/
        is: mentions-an-error
      # The words that lead up to the picture say that it shows one.
      - prose: /(\b(this|these|following|an?|the|some) (\w+ )?(errors?|exceptions?|traceback|stack ?trace)\b|报错)[^.。\n]{0,40}[:：]\s*(!\[|<img )/
      - prose: /(\b(this|these|following|below) (\w+ )?(errors?|exceptions?)|^\W*(\d+\W+)?(errors?( message| log)?|traceback))\W*(!\[|<img )/
      # The picture is the whole post.
      - prose: /\A.*(\n(!\[.*\)|<img .*>))+\s*\Z/
        title: /error|exception|\b(fail\w*|crash\w*|stuck|help|(can ?not|can['’]?t|unable to|won['’]t) \w+)\b|失败|错误|无法|卡/

# The reporter quotes only a tool's last line, which says that something above it failed.
quotes-only-the-last-line:
  - prose: /failed (building|to build) (\w+ )?wheels?|could not build wheels|subprocess-exited-with-error|metadata-generation-failed|ChildFailedError|non-zero exit (status|code)|ninja. build stopped|engine core initialization failed/
  - none: [is: has-attachment, log: '/(.*\n){4}/', frame: /./]

title-reports-failure:
  - title:
      - /(error|exception)s?\b|\b(fail(s|ed|ing|ure)?|crash\w*|segfault\w*|segmentation fault|core dump\w*|abort(s|ed)|killed)\b/
      - /\b(hangs?|hanging|stuck|freezes|broken|oom|out of memory|undefined|not found|no module|no attribute)\b/
      - /\b(can ?not|can['’]?t|could ?n[o'’]t|unable to|won['’]t) (run|load|start|build|compile|install|import|train|open|find|launch)/
      - /(n['’]t|not|\b(does|do|ca|wo)nt) (work|run|load|start|compil|build)|报错|失败|错误|崩溃|无法/

# --- Whether a maintainer could start on it. These decide what is asked for.

# Under 35 words of the reporter's own, with the title's. Two Chinese characters count as a word.
few-words:
  - none: [prose: '/\A(\s*+([一-鿿]{1,2}+|[^\s一-鿿]++)){35}/']

asks-for-help:
  - prose: /\b(I|my|me|help|please|thanks?)\b|[?？我]/

has-script:
  - code: /^(>>> )?(import \w|from [\w.]+ import |#include)/

has-command:
  - any:
      - code: /^[^=(]{0,200}[$%>❯➜➤] \w|^[!.\/\w-]+( [\w.\/-]+)* --?[a-z]|^(python|bash|\.\/|--[a-z])/
      - prose: /\b(python3?|bash) (-m \w|\S+\.(py|sh)\b)/

steps-in-words:
  - prose:
      # Numbered, or those of a document
      - /^(step )?1[.):、].*\n(.*\n){0,6}(step )?2[.):、]|\bto reproduce\b|\bfollow(ed|ing)? (the |all )?(steps|setups?|install)|\bdefault settings\b/
      - /\b(tutorial|example|demo|sample|notebook|colab|guide|instructions|readme)s?\b|quick.?start|\w+demo\b/
      # A clause that says what was done, and to what
      - /\b(when(ever)?|while|after|once|if|(each|every) time|as soon as) ((I|we|you)(['’]\w+)? \w+|\w+ing)( (?!(I|it|this|error)\b)[^\s,]*[^\s,.:]){2}/
      - /\b(I|we)(['’]ve| have| just)? (set|changed|switched|enabled|disabled|selected|uploaded|loaded|added|opened|turned)( \S+){2}|\b(click|press)\w*/
      - /[^\n，。]{4}(之后|以后|后|时|时候)[，,就会便一]|(改|换|设置?)[成为]|点击|切换|启用|开启|上传/

# The fault is in the reporter's network, account or machine, so no steps reproduce it and no release causes it.
reporters-setup:
  - error:
      - /Connection ?(refused|reset|aborted|timed out|Error)|Connect(Timeout|Error)|Max retries exceeded|ProxyError|URLError|(network is|host is) unreachable|no route to host|\bE(CONN\w+|NOTFOUND|TIMEDOUT|AI_AGAIN)\b|dial tcp|(Read|Request|API) ?time(d )?out/
      - /Name or service not known|name resolution|getaddrinfo|gaierror|\bDNS|no such host|(not|failed to) resolve (host|')|\b(SSL|TLS)(\w*Error|\b)|_ssl\.c|certificate.verify|x509/
      - /Authentication\w*Error|RateLimit|(invalid|incorrect|missing) api.?key|insufficient.quota|(code|status)\W{1,3}(40[123]|429)\b|HTTP Error 4\d\d|\b4\d\d (Forbidden|Not Found|Client Error)/
      - /Permission denied|Disk quota|command not found|^E. |\bdpkg\b|unmet dependenc|broken packages|find a version that|has requirement|which is incompatible/

# A form's own question, "Have you tried upgrading?", doesn't count.
blames-a-release:
  - prose: /\b((latest|newest|new|recent|last) (\w+ )?(version|release|update)|(upgrad|(I|we|have|just|after|since) updat)(ed|ing)|I [^.\n]{0,40}install (-U|--upgrade))\b(?!\?)|最新版|新版本/

branch-named:
  - any:
      - prose: /\b(main|dev|develop|nightly) (branch|buil[dt])|\b(from|on|at|latest|current|branch:?|checkout) (main|head)\b(?![(.]\w| thread)|@main\b|^\W*main$|\bmaster\b|\br\d\.\d+\b|(main|主) ?分支/
      - log: /\b(main|master|dev|develop|nightly) (branch|buil[dt])|\bbranch\W{1,3}(main|master)\b|\.git@\w|^\W*(main|r\d\.\d+)$|^[\w -]{0,40}\b(master|(from|on|checkout|latest) main)$/
      - code: /\b(main|master|dev|develop|nightly) (branch|buil[dt])|\bbranch\W{1,3}(main|master)\b|\.git@\w|^\W*(main|r\d\.\d+)$|^[\w -]{0,40}\b(master|(from|on|checkout|latest) main)$/

image-tag:
  - any:
      - log: /\/[\w.-]+:[\w.-]*\d\.\d+\.\d|[a-z]:v\d+\.\d/
      - code: /\/[\w.-]+:[\w.-]*\d\.\d+\.\d|[a-z]:v\d+\.\d/
      - prose: /\/[\w.-]+:[\w.-]*\d\.\d+\.\d|[a-z]:v\d+\.\d/

# --- Signs that the reporter is past a signature's advice. bot/rules/withholding.py says which count when.

found-the-cause:
  - any:
      - words:
          # It names the cause, or the place in the source.
          - /\b(root cause is|the (cause|culprit|fix|solution|reason|bug|problem) (is|was) (that|in|to|a|the)\b|(is|was|are|be) (caused|introduced|triggered) by|(this|that|it|which)( is| was| happens| fails|['’]s) (because|due to))/
          - /\b(traced|tracked (it|this) down|bisect\w*|stepped through|debugged|hard.?cod\w+|culprit)\b|\b(I|we) (found( out)?|reali[sz]ed|discovered|figured out) (that|the|it|this)\b/
          - /(n['’]t|\bnot|no longer) (ship|bundle)|\b(ships?|shipped|built) (without|no)\b|\b(missing|lacks?|dropp?(s|ed)) (\w+ ){0,2}(gfx|sm_)\d/
          - /\bline \d+ (of|in|takes|calls|uses|sets|passes|should)\b|原因是|是因为|定位到/
          - /\b(narrowed|chased|pinned) (it |this |\w+ ){0,2}down\b|\b(it )?turn(s|ed) out\b|\bafter (some |much )?(chasing|digging|debugging|tracing)\b/
          - /\b(hang|deadlock|crash|leak|bug|fault|problem) (is|was|lies)(n['’]t| not) (in|with|from)\b[^\n]{0,80}[.,;] (it|but)\b|\b(hang|deadlock|leak|fault) (is|lies|sits) (in|inside) (the|its|our)\b/
          # It explains the mismatch, or what a fork does to the library's state.
          - /\b(binary|abi).(in)?compatib(le|ility)\b(?<!may indicate .{20,24})|\b(unpinned|un(bounded|constrained) (\w+ )?(version|dependenc|requirement)|no (upper )?(bound|pin|cap|constraint) (on|for)|(is|are)(n['’]t| not) pinned)/
          - /\bfork.?(un)?safe|\binherit\w* (\w+ ){0,3}(lock|mutex|thread|handle|state)|\bforked (child|worker|process)\w*[^.\n]{0,30}\b(once|after|if|when) the parent\b/
          - /\b(happy|glad|willing) to (open|send|submit|make)\b|\b(I|we) (can|could|will) (open|send|submit) an? (PR|pull|fix|patch)/
      - title: /\b(incorrect|wrong|outdated|unpinned) (\w+ ){0,2}(link|url|version|pin|path|default|dependency|requirements?)\b/
      - prose: /\/blob\/\S+#L\d/
      - code: /^[-+]{3} [ab]\//
      - log: /^[-+]{3} [ab]\//
      - field: /root cause|^(the )?(cause|analysis|diagnosis|workaround|fix|solution|why (this|it) happens)$|(proposed|suggested) (fix|solution)/

got-past-it:
  - words:
      # In "That fixed it. Now I get this", what was fixed is an earlier error.
      - /(\b(I|we)(['’]ve| have)? (fixed|solved|resolved|patched|work(ed)? around)\b|\b(fixe[sd]|solve[sd]|resolve[sd]|cure[sd]) (it|this|the (issue|problem|error))\b)(?![\s\S]{0,40}\bnow(:|\b[\w ’',]{0,14}\b(get|see|hit|fail|crash|another|a new|a different)))/
      - /\b(my|a temporary|as a|current|the) work.?around\b|\b(to|can) (get|work) around (it|this) by|\b(no longer (occurs|happens|appears|fails|crashes)|(goes|went) away|disappear(s|ed))\b/
      - /\b(now (it )?(works|succeeds|runs)|(works|succeeds|runs)( fine| well)? now)\b|已经?解决|就(好|可以|正常)了/

wants-other-behaviour:
  - any:
      - words:
          - /\b(on purpose|deliberately|intentionally)\b|故意/
          - /\b(clear(er)?|better|helpful|friendl\w+|meaningful|proper|informative|misleading|confusing) (error|message|warning|exception)|\b(silently (ignor|continu|fall|fail|skip)|graceful|swallow)/
          - /\b(I['’]d|I would|it would be \w+ to|I) (like|prefer|expect|want|have|get)\b(?<!\bI (have|get))[^.\n]{0,40}\b(an (error|exception)|a (message|warning)|to (print|warn|report|say))/
          - /\bshould(n['’]t| not)? (be )?(requir|need|demand|pin|fall|catch|warn|check|detect|ship|bundl|includ|add|list|declar|document|mention|updat|optional)/
          - /\b(please|could you|can you|you should|need to) (pin|ship|bundle|publish|rebuild|bump|release|declare)\b/
          # They speak for the project, or for its users.
          - /\b(we (should|need to|currently|could|pin|ship)|our (ci|users|tests?|images?|wheels?|docs)|(users|people) (are|will|get|report|see|hit|who|may|might))\b/
      - {words: /\bsilent|\bshould (print|exit)/, is: failed}  # a hang is silent too

calls-it-a-regression:
  - words: /(?<!\b(linear|logistic|ridge|lasso|box|for) )\bregress(ion|ed)\b(?! (model|task|problem|head|loss|network))/

worked-before:
  - any:
      - is: regression
      - {words: '/\b(no longer|any ?more)\b/', is: failed}  # a hang makes no progress any more
      - words:
          - /\b(can no longer|no longer (work|run|load|fit|start|build|compile|import|install|able)\w*|(work|run|load|start|fit|see)\w*( \w+){0,2} any ?more|stopped working|started (to )?(fail|crash|happen)\w*|(broke|broken|breaks) (in|since|after|with|by)|previously|work(ed|s)( \w+)? (prior to|before|until)|(older|earlier|previous) (version|release|build|commit)s?)\b/
          - /\b(since|after|when)\b[^.\n]{0,20}\b(upgrad|updat|refactor|v?\d+\.\d+\.\d)|\b(upgraded|updated) (\w+ ){0,2}(from|to) \S*\d|\b(downgrading|rolling back|going back|reverting)\b/
          - /\d\.\d+\S*( version)? (works|worked|(is|was) (fine|ok)|runs)\b|\b(works?|worked|working|fine|ok|normally|well)\b[^.\n]{0,12}\b(in|on|with|using|before) (?!ubuntu|python|cuda)(\w+ )?(version )?[a-z]{0,3}\d+\.\d/

leak:
  - words:
      - /\bleak|\b(not|never|n['’]t) (\w+ )?(freed?|released?|cleared)\b|泄[漏露]|不释放|(不断|持续|一直|逐渐)(增|上涨|上升)/
      - /\b(memory|v?ram|use|usage|rss)\b[^.\n]{0,40}\b(grow|increas|ris(e|ing)|climb|creep|accumulat|go(es|ing) up)|\b(growing|increasing) (\w+ )?(memory|v?ram)/

should-fit:
  - words:
      - /\bshould(n['’]t| not)\b|\b(should|ought to|supposed to) (\w+ )?(fit|be (enough|fine|able)|work|run)|\b(unexpected|premature|excessive|abnormal|unreasonabl)/
      - /\b(plenty|sufficient|(?<!(not|n['’]t have|n['’]t) )enough)\b|\b([GM]i?B|memory|v?ram)( \w+){0,2} (free|available|left|unused)\b|\b(free|available|unused) (\w+ )?(memory|v?ram)|\b(only|just|barely) (uses?|needs?|takes? )? ?(about |around )?[\d.]+ ?[GM]i?B|\bfits\b|[显内]存(充足|足够|还有|够)/

tried-in-vain:
  - words:
      - /\b((did|does|do)(n['’]t| not) (help|fix|solve|change)|(nothing|none of \w+|neither) (\w+ )?(help|work|change)\w*|no (luck|avail|success|effect)|without success|(problem|issue|error) (still )?(persist|remain)\w*)/
      - /\b(tried|already|after|even)\b[^\n]{0,120}\b(still (get|got|fail|see|happen|occur|crash|the same|no\b|not\b|does)|but (it |that |this )?(does|did)(n['’]t| not) work)|\btried (everything|all|many|several|various)/
      - /(还是|仍然|依然|依旧)(不行|报|会|一样|出现|无法|失败)|没有?(用|效果)[。，]|都不行/
  - none: [is: tried-only-wheels]

# Prebuilt wheels say nothing about building the extension against the installed torch.
tried-only-wheels:
  - is: torch-symbol
  - words: /\b(tried|tested|installed)\b[^.\n]{0,60}\b(wheels?|whl|pre-?(built|compiled))\b|\bnone of the (\w+ )?wheels\b/
  - none: [words: '/\b(source|(re-?)?(build|compil)\w*|everything)\b|\b(?<!pre-)built\b|setup\.py/']

works-elsewhere:
  - words:
      - /(?<!(not|n['’]t|to) )\b(worked|fine(?![ -]?tun)|succeeds?|succeeded|no (problem|issue)s?)\b|(?<!\bhow (\w+ ){1,3})\bworks\b|\bI (can|could) (\w+ )?(run|load|train|start)\b/
      - /\b(did|does)(n['’]t| not) (happen|occur)|\bonly (happens|occurs|fails)\b|(?<![不法能])正常|没问题/

# They have tried something, have a theory, or argue with the error.
has-investigated:
  - words:
      - /\b(tried|already(?! (in use|allocated|initiali))|checked|verified|confirmed|made sure|still|even|despite|although|though|yet|regardless|no matter|whichever|otherwise|instead)\b/
      - /\bI (think|suspect|believe|guess|assume|noticed?)\b|\b(seems? (like|that|to)|looks like|apparently|narrowed|isolated)\b|怀疑|应该是|似乎/
      - /\bonly (when|if|with|on|in)\b|\b(nothing else|no other|for no reason|makes no sense)\b/
      - /\b(again|twice|second|third|re-?run\w*|resum\w+|random(ly)?|sometimes|intermittent\w*|occasional\w*)\b/
      - /试过|尝试|已经|仍然|还是|依然|明明|即使|却/

# --- The platform.

amd-gpu:
  - any:
      - log: /\+rocm\d|\/opt\/rocm|\bgfx\d{3}|\bHIP (error|out of)|hipError|found \d ROCm dev|ROCm\d|ROCM used to build PyTorch *. \d/
      # An environment script names ROCm on every machine, and then says that there is none.
      - prose: /\b(rocm(?![\w ]{0,30}[:：=]\W{0,6}(n\/a|could not|disabled|none|no|false|not (found|available|installed|set))\b)|gfx\d{3,4}|MI[1-3]\d\dX?|RX ?\d{3,4}|radeon (pro|vii|rx)|AMD GPUs?)\b/

# Where `nvidia-smi` and CUDA's settings make no sense.
other-gpu:
  - any:
      - is: amd-gpu
      - error: /\b(xpu|sycl|vulkan|mps|metal|npu|tpu)\b|ggml_(backend_)?(sycl|vulkan|metal)|vk::|\b(UR_RESULT|PI)_ERROR_/
      - log: /ggml_metal|intel_extension_for_pytorch|ipex_llm/
      - os: macos
        log: /\/Users\/|\.dylib/

rtx-50:
  - any:
      - prose: /(?<![\w.:#\/-])(RTX[ -]?)?50[5-9]0(\b|D|ti)(?![.,]\d)|RTX ?50(xx|[ -]series)|RTX PRO [2-6]\d00/
      - log: /RTX ?50[5-9]0|RTX PRO [2-6]\d00/

# --- The program, where the remedy depends on it.

ollama:
  - any: [{log: /\bollama\b|llama runner process/}, {code: /\bollama\b/}, {prose: /ollama/}, {field: /^ollama version/}]

# People compare llama.cpp with Ollama, and only llama.cpp's own programs print these lines.
run-by-ollama:
  - is: ollama
  - none: [log: '/^(main|build|llama_init_from_gpt_params|common_init_from_params):/']

comfyui:
  - any: [{log: /comfy_?ui|KSampler/}, {frame: /comfy/}, {prose: /comfy ?ui/}, {field: /^node type$|^comfyui version$/}]

sglang:
  - any: [{frame: /\/sglang\//}, {error: --mem-fraction-static}, {code: /sglang\.launch_server/}]

faster-whisper:
  - any: [{log: /ctranslate2|faster.whisper|whisperx/}, {prose: /ctranslate2|faster.whisper|whisperx/}]

# PyTorch itself failed to load, whichever package imported it.
importing-torch:
  - frame: /\/torch\/__init__\.py/

in-container:
  - any: [{code: /\b(docker|podman) (run|compose)\b/}, {prose: [docker, container, podman, kubernetes]}]
  - none: [words: /\b(docker build|dockerfile)\b/, code: /\bdocker build/]  # an image is built without the driver

building-flash-attn:
  - any:
      - log: /Building wheels? for (collected packages. )?flash.attn/
      - code: /pip3? install [^\n]{0,40}flash.attn/
        prose: /install|build|compil|安装|编译/
      - prose: /flash.att(?<=(\b(install|build|compil)|安装|编译)[^.\n]{0,45})|flash.att(n|ention)[^.\n]{0,20}(\b(install|build|compil)(e|ing|ation)?\b|安装|编译)/

# The program is written in another language, so pip knows nothing of it.
not-python:
  - any:
      - log: /panicked at|\.rs:\d|\/target\/(release|debug)\/|node_modules|\.java:\d|\.cs:line|Microsoft\.ML\.|\bgoroutine \d/
      - code: /\b(cargo|dotnet|npm|mvn|gradlew?|go) (run|build|test|start|install)\b/
  - none: [frame: /\.py\b/, log: '/-packages[\/\\]/', is: has-script]

build-failed:
  - any:
      - title:
          - /^\W*compile bug\b|\b(build|compil\w+|c?make|link(ing|er)?) (\w+ )?(fail|error|broke|breaks)|undefined reference|编译(失败|报错|错误|不)/
          - /(fail\w*|unable|can ?not|n['’]t|errors?) (to |when |while |in |on |during )?(build|compil)/
      - error: /\.(cc|cpp|cu|cuh|hpp|[chm])(:\d+){1,2}:.(fatal )?error:|\berror (C|LNK|MSB)\d{4}\b|undefined (reference to|symbols for)|^CMake Error|^g?make\S* \*\*\*|nvcc fatal|\bld(\.lld)?:\s|ninja. build stopped/
  - none: [error: /shader|\.metal\b|program_source/]  # those are compiled as the program runs

# --- The GPU's part in the report.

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
  - any:
      - prose:
          - /\b(cpu[ -]only|only use (the |my )?cpu|^run(ning)? (it )?(on|with) (the )?cpu|cpu (machine|server|host|instance|node))/
          - /\b(no|without|(n['’]t|not) have) (an? |any )?(nvidia |dedicated |discrete )?(gpu|graphics card)s?\b(?! (is|are|was|support|detected|found|avail|in(side)? (the |my )?(container|docker)|us(e|age)|util|mem))(?<!\b(lists?|finds?|sees?|shows?|detects?|reports?) no gpus?)/
          - /^\W*(device|hardware|accelerator|gpu)\b[^:：\n]{0,20}[:：]\W*(cpu|none)\W*$/
          - /(没有|无)(独立|英伟达|N)? ?(显卡|gpu|独显)|纯 ?cpu|只(有|用|想用) ?cpu/
      # A form's heading, with the answer below it.
      - field: /^(device|hardware|accelerator|compute)( type)?$/
        prose: /^\W*cpu\W*$/

# --- Kinds of failure that several signatures share.

torch-gpu-oom:
  - error: /(CUDA|HIP|XPU) out of memory|Allocation on device/

# By the message's own figures, the request had room.
memory-was-free:
  - any:
      - {compare: memory.requested < 25% of memory.free, any: [compare: memory.free > 256 MiB]}
      - {compare: memory.allocated < 40% of memory.total, any: [compare: memory.requested < 40% of memory.total], none: [compare: memory.free < memory.requested]}
      - {compare: memory.allocated < 10% of memory.total, any: [compare: memory.requested < 80% of memory.total], none: [compare: memory.free < memory.requested]}

# Speech and image programs are built on ggml too, and have no context or layers to offload.
language-model-runner:
  - any: [is: ollama, log: '/llama[-_.]/', code: '/llama[-_.]/', prose: [llm, gguf, context, /llama/]]
  - none: [log: /whisper_|stable.diffusion/]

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
      - /(cannot|can't|could ?n[o']t|unable to) (find|locate|load|open)( module| library)? (?!-l)\W?[^\s']+\.(dll|so)|\.(dll|so[.\d]*)\W? (is |was )?(not found|missing)/
      - /(Unable|failed) to (load|open|dlopen) (shared |dynamic )?(library )?\W{0,3}\S*lib\w+\.so|no \S+ in java\.library\.path/
      - /\.so[.\d]*. (无法打开共享|Ne peut ouvrir le fichier|Kann die Shared-Object|no se puede abrir el|невозможно открыть)|\.dll (nicht gefunden|est introuvable)/
      - /dynamic library \(\S+\) that Paddle depends on|找不到 ?[\w.-]+\.dll|\.so\S* not found in the system path/
  - none: [symbol: /./]

tensorflow-warns-of-a-library:
  - error: /dlerror|(load|open) dynamic library/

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

# Chinese puts no space around a Latin word, so `(?a:\b)` stands where other patterns have `\b`.
stops-making-progress:
  - prose:
      - /(?a:\b)(?<!gpu )(hang(s|ing|ed)?|hung|freezes|froze|stall(s|ed|ing)|unresponsive)(?a:\b)(?<!\b(may|might|risks?( of)?|potential) (\w+ ){0,3}\w+)(?! (on to|out|the (layers|weights|model|graph)))/
      # Warnings about forking speak of deadlocks that haven't happened.
      - /(?a:\b)dead[ -]?lock\w*(?<!\b(may|might|will likely|risks?( of)?|potential|warn\w* (about|of)) (\w+ ){0,4}dead[ -]?lock\w*)(?! (warning|in the child\b(?! proc)))/
      - /\bblock(s|ed|ing)(?<=\b(it|call|map|filter|loop|loader|dataloader|iterat\w+|process(es)?|workers?|pool|script|program|job|training|thread|\w+\(\))`? ((is|are|gets?|just|then|below|above|always|stays?|remains?) ){0,2}block\w+)(?=[.,;!]|$| (when|if|at|on|in|after|with|until|for good)\b)/
      - /\b(pause|stop|halt|sleep|idle|wait|block|spin)(s|p?ed|ing)? (there )?(for (good|ever|hours)|permanently|endlessly)|\b(stop|halt|pause)s (at|around) \d\d? ?%|\bsits? (there )?idle|\bno (further |more )?progress (for|after|since|is made)\b|\bgets? no further/
      - /\b(seem|appear)(s|ed)? (to (be )?)?(completely |totally )?(block(ed)?|frozen|freeze|pause[ds]?|halt(ed)?)\b(?! (the|a|my) (layers?|event loop|weights))|\b(just|then|completely) freeze\b(?! (the|a|some|all))|(n['’]t|not) (move|progress|advance)(?=[.,]|$| (here|forward|for)\b)/
      - /\bnever (ends|arrives|comes back|yields|(gets?|goes|moves?) (past|beyond|on)|(finish|return|complet|terminat|exit)(ing|ed))\b|\bdoes(n['’]t| not) (ever )?(finish|terminate|return|exit)(?=[.,]|$| (when|if|with|after)\b)/
      - /フリーズ|ハング(?!ル)|固ま[るっり]|止まったまま|進まな|進みません|멈[춤춥추춰췄]|зависа|завис(ло|ла)?\b|\bse (cuelga|congela|queda (colgad|atascad|congelad))|\bh[äa]ngt\b|\bfica travad|\breste bloqu/
      - /(?a:\b)stuck(s|ed)?(?a:\b)(?<!\b(I|I['’]m|I am|we are|we['’]re|I['’]ve been|I have been|I got|am|kind of|loss|acc(uracy)?|metrics?|scores?|rewards?|values?|usage|utili[sz]ation)( \w+){0,2} stuck\w*)(?! (at|around) \d+\.\d+(?! ?%))(?! (with (this|it|the (error|problem|issue))|on this\W*$|here\W*$))/
      - /\b(to|will|it|process|program|training|randomly|workers?|loader) freeze\b(?! (the|a|some|all|my|layers))|\b(is|gets?|got|keeps) (frozen|freezing)\b(?! (the|layers?|weights|during training))|\w+(ation|ing) frozen\W*$|^\W*freez(e|ing) (when|while|during|at|after|with)\b/
      - /\bnever (finish|return|complete|terminate|exit|proceed|progress|advance)e?s\b|\b(block|wait|sit|run)(s|ed|n?ing)? (there )?(forever|indefinitely)/
      - /\b(stops? responding|makes? no progress|is not (progressing|advancing)|(it|training) just stops|nothing happens for|stops and (does nothing|never)|(stays?|sits?|remains?) at \d\d? ?%|(n['’]t|not) (move|progress|advance)\w* (past|beyond|any ?more|at all|further))/
      - /(?<![显多单双张块NA\d])卡 ?(到|了|\d+(\.\d+)? ?%|第)|一直卡|停在 ?\d+ ?%|不往下|不再?继续(执行|运行)|没有(任何)?进[展度]|(一直|永久|被)(阻塞|挂起)|(阻塞|停)住/
      - /卡(住|死|主|着)|(?<![显多单双张块N\d])卡在|死锁|不动了|(一直|始终|进度条?)不动|(无|没有?)(响应|反应)|一直停(在|留)|假死/

# It stops for good, with no error that says why, and not in a download, a build, a server or a collective.
hangs:
  - is: stops-making-progress
  - none:
      - is: failed
        none:
          - error: /timed out after|queue\.Empty/
          - title: /hang|stuck|deadlock|freez|卡/
            none: [frame: /./]
      - title: /\b(ddp|nccl|distributed|multi[ -]?(gpu|node|worker)|multiple gpus|\w+strategy|horovod|all_?(reduce|gather)|tpu|tp|tensor.parallel\w*|download\w*|upload\w*|push\w*|build\w*|compil\w+|install\w*|server|gpu hang)\b|下载|安装|编译/
      - prose: /\b(hangs?|hanging|stuck|freezes)( forever| indefinitely)? (at|on|in|while|during) (the )?\W?(\w+\.)*(download|upload|all_?(reduce|gather)|barrier|init_process_group|nccl|rendezvous)/
      - title: /\b(ui|gui|browser|page|window|screen|desktop)\b/
      - is: only-slow

only-slow:
  - any:
      - prose:
          - /\b(hangs?|stuck|freezes|stalls?|pauses?)\b[^.\n]{0,40}\b(seconds?|minutes?|mins?|while|\d+ ?s)\b[^.\n]{0,30}\b(then|before)( it)? (continu|resum|proceed|go|carr|start|finish|run)/
          - /\b(eventually|finally|does) (finish|complete|continue|resume)(e?s|e?d)?\b(?! (if|when|with))|\b(just|only|merely) (very |really |extremely )?slow|\b(finishes|completes) (eventually|in the end)|(然后|之后|才)(才|又)?(继续|恢复)/
      - title: /\bslow(ly|er|ness|down)?\b|[很太变]慢|缓慢/
        none: [title: /hang|stuck|dead.?lock|freez|卡/]

# Its workers are ranks, parameter servers' clients or a web server's, and load no data.
distributed-job:
  - any:
      - code: /(ps|worker)_hosts|TF_CONFIG|ClusterSpec|\b(mpirun|mpiexec|horovodrun|deepspeed|torchrun|uvicorn|gunicorn|vllm|mpi4py|hvd)\b|nproc.per.node|torch\.distributed\.(launch|run)|init_process_group|DistributedDataParallel|ScalingConfig|ray\.init|kv.?store|spark|LocalCluster|accelerate launch/
      - prose: /(ps|worker)_hosts|parameter servers?|\b(mpi|mpirun|horovod|deepspeed|torchrun|nccl|ddp|fsdp|spark|dask|uvicorn|gunicorn|vllm)\b|\bdistributed (training|job|run|mode)|多机|多卡|分布式/
      - log: /NCCL INFO|torch\.distributed\.(elastic|launch|run)|GrpcChannelCache|\/job:(ps|worker)|\bvllm\b|\bdeepspeed\b/

hangs-without-workers:
  - prose:
      - /\b(even|also|still|same)\b[^.\n]{0,40}(workers?[^\w>]{0,3}(to |of |is )?0(?!\.?\d)|\b(0|zero|no|without) (\w+ )?workers)(?![^.\n]{0,30}\b(works|fine|ok)\b)/
      - /(workers?[^\w>]{0,3}(to )?0(?!\.?\d)|\b(0|zero) workers)[^.\n]{0,30}(\b(still (hang|stuck|freez)|(n['’]t|not) help|no (difference|effect)|same (thing|problem|issue|result))|(还是|仍然?|也)(会|一样)?卡)/

ran-without-workers:
  - any:
      - prose:
          - /(n['’]t|not|never) (hang|freeze|happen|occur|deadlock|get stuck)|\bonly (if|when|with|happens|occurs)\b/
          - /\b(works?|worked|runs?|fine|ok|no (problem|issue)s?)\b[^\n]{0,80}\b(without|remov|disabl|single|serial|sequential|False|[01]\b)/
          - /\b(without|remov|disabl|single|serial|sequential|False|= ?[01]\b)[^\n]{0,80}\b(works?|worked|fine|ok|no (problem|issue))/
          - /(去掉|关掉|关闭|不用|设[为成] ?0)[^。\n]{0,30}(能|可以|正常)/
      - code: /#.*\bworks\b/

# The report ties the hang to a loader's workers, whatever else is running.
loader-is-blamed:
  - any:
      - prose:
          - /\b(data ?)?loader['’]?s? workers?|\bdata.?loading workers?/
          - /workers?[^\w>]{0,3}(to |of |is )?0(?!\.?\d)[^.\n]{0,40}(\b(works?|fine|ok|runs?|no (problem|issue)|solve|fix|goes away)|正常|可以)|\b(works?|fine|ok|runs)\b[^.\n]{0,40}workers?[^\w>]{0,3}(to |of |is )?0(?!\.?\d)/
      - frame: /utils\/data\/dataloader\.py (_try_get_data|_get_data|_get_batch|_shutdown_workers|__next__)/
      # A loader can't deadlock without workers.
      - prose: /data ?loader[^.\n]{0,100}dead[ -]?lock|dead[ -]?lock[^.\n]{0,100}data ?loader/
        none: [is: distributed-job, words: '/workers?[^\w>]{0,3}(to |of |is )?0(?!\.?\d)/']
      - title: /data ?loader/
        prose: /(?<![a-z])workers?(?![a-z])(?![^\w>]{0,3}0\b)|multi-?process|多进程/

loader-workers:
  - any:
      - is: loader-is-blamed
      - any:
          - code: /(num|\bn)[_-]?workers?["']? ?[=:] ?(?!0\b|None)\w|--(\w+[_-])*(workers|num_threads)[ =][1-9]|\bworkers(_per_gpu)?["']? ?[=:] ?([2-9]|[1-9]\d)/
          - prose: /(num|\bn).workers?+(?![^\w>]{0,3}(to |is )?0(?!\.?\d))|(?<![a-z])workers ?[=:>] ?[1-9]|\b([2-9]|[1-9]\d+|multiple|several) (data |loader |preprocessing )?workers|number of workers|[1-9]\d* ?个 ?(worker|子?进程)/
          - log: /\b[1-9]\d* data ?loader workers|(num_|\b)workers["']? ?[=:] ?([2-9]|[1-9]\d)/
        none: [is: distributed-job]
  - none: [is: hangs-without-workers]

# `datasets` shows its workers in the progress bar, which counts only if it never reached the end.
map-workers:
  - any:
      - log: /\(num_proc=\d+\). +\d\d?%(?![\s\S]{0,1000}?100%\|)/
      - prose: /\b(map|filter)\b.{0,100}num_proc|num_proc.{0,100}(?<![a-z])(map|filter)(?![a-z])|\(num_proc=\d+\)|preprocessing.(num.)?workers(?!\W{0,3}(to )?[01]\b)/
      - code: /\.(map|filter)\([^#]{0,400}?num_proc ?= ?(?!None|0\b)|preprocessing_num_workers\W+([2-9]|1\d)|dataset_num_proc ?= ?([2-9]|1\d)/
        none:
          - log: /\(num_proc=\d+\). +100%/
          - is: distributed-job
            none: [prose: /\bmap\b|tokeniz|preprocess|预处理|分词/]

forks-workers:
  - any:
      - code: /\b(multiprocess(ing)?|mp)\.(Pool|Process)\b|\b(?-i:Pool)\(|os\.fork\(|ProcessPoolExecutor|from multiprocessing import|\b(process_map|parallel_apply|p_u?map)\(|use_multiprocessing ?= ?True/
      - prose: /(?<![a-z_])(multi-?process(ing)?|(?<!\b(my|a|this|our|your|the|I|we|have) )fork(s|ed|ing)?(?! (of|from|the (repo|project)|this))|forked (child|worker|process)\w*|process ?pool\w*|(mp\.)?pool\.(i?map|starmap|apply|join)\w*|pool(['’]s)? workers?|pandarallel|celery|use_multiprocessing)(?![a-z])|多进程|进程池/
      - title: /multiprocess/
      - frame: /multiprocess(ing)?\/(pool|popen_fork|process)\.py/
  - none:
      - is: distributed-job
        none: [title: /multi-?process|fork|pool|多进程/]

# A program of its own spreads the work on some data over processes, and only an option, a count or its log shows them.
data-workers:
  - any:
      - code: /(?<!\S)(-(np|j|nw|nj)|--(\w+[_-])?(jobs|n?procs?|processes|cpus|cores|workers))[ =]?(-1|[2-9]|[1-9]\d+)\b/
      - prose: /\b([2-9]|[1-9]\d+|all( the| of the)?) (worker |child |sub-?|parallel )(process(es)?|jobs)\b|\b([2-9]|[1-9]\d+) (processes|workers|subprocesses)\b|\bworker (pool|processes)/
      - log: /(Fork|Spawn)(Server)?(PoolWorker|Process)-\d|\[Parallel\(n_jobs=(?!1\))|\b(using|with|starting|spawning|launching) ([2-9]|[1-9]\d+) (\w+ )?(worker|process)/
  - prose: /(?<![a-z])(pre-?process\w*|prepar\w+|extract\w*|conver(t|sion)\w*|tokeni[sz]\w+|resampl\w+|featuri[sz]\w+|augment\w+|pars(e|ing)|binari[sz]\w+|cropp\w+|index(es|ing)|dedup\w+)\b|预处理|提取|转换/
  - none: [is: [distributed-job, hangs-without-workers]]

# The workers aren't forked, by the reporter's choice or by their system's default.
spawns-workers:
  - any:
      - code: /["'](spawn|forkserver)["']/
      - log: /[A-Z]:\\|Spawn(PoolWorker|Process)-\d|popen_spawn/
      - prose: /\bwindows\b/

# Something that starts threads has run before the fork. A list of versions shows only that it is installed.
threads-running:
  - any:
      - code:
          - /\b(threading|Thread(PoolExecutor)?|R?Lock|cv2|grpc|wandb|h5py|boto3|s3fs|faiss|spacy|sklearn|xgboost|lightgbm|onnxruntime|jax|tf|tensorflow)\b[.(]/
          - /\btorch\.(?!utils|multiprocessing|__version|manual_seed)\w|\bnn\.\w|Model\w*\.from_pretrained|SentenceTransformer|\b(model|encoder|net|nlp|pipe(line)?)(\(|\.(encode|predict|generate|eval|to)\()|(OMP|MKL)_NUM_THREADS/
      - prose: /\b(threading|multi-?threaded|(background|another|other|its own|logging) threads?|thread pool|openmp|libgomp|mkl|futex|mutex)\b|\b(loads?|loaded|loading|runs?|ran|calls?|us(e|es|ing)) (an? |the |my )?(py)?(torch|tensorflow|keras|spacy) model\b/
      - log: /is multi-threaded, use of fork|calling into gRPC|libgomp|gomp_\w+_wait|pthread_mutex_lock|__lll_lock_wait/

# Workers that inherit a lock block on their first rows, and stay alive.
workers-got-going:
  - any:
      - prose:
          - /slow(s|ed|ing)? down|\b[5-9]\d ?%|near the end|\b(short of|close to|just before) (the end|completion|finishing)|\bhalf.?way\b/
          - /\b(runs?|ran|works?|goes) (\w+ )?for (about |half |an? |some |several |\d+ )*(hour|minute|while)/
          - /\b(worker|process|child)\w* (\w+ ){0,3}(vanish|disappear|die|dying|exit|killed|defunct|zombie|gone|drop)|\bfewer and fewer\b/
      - log: /\(num_proc=\d+\). +[1-9]\d%|<defunct>/

# The workers are started by a module's top level, while another file imports it.
during-import:
  - prose:
      - /\b(on|during|at|upon) (an |the |its |module )?import\b(?! (of )?(py)?(torch|tensorflow|numpy|jax|cv2))|\bimport.time\b|\b(is|being|when|gets?) imported\b|\bimported (from|by|into)\b/
      - /\bimport(s|ing)? (it|(my|the|this|that|an?) (\w+ )?(module|file|script))\b|\bimport \w+`? from (another|a second|the main)\b/

worker-loads-libraries:
  - any: [error: /\.dll\b|DLL load/, frame: /multiprocess(ing)?\/spawn\.py/, is: [loader-workers, map-workers, forks-workers]]

loading-weights:
  - frame: /(from_pretrained|load_state_dict\w*|load_model|load_weights|create_weights|_apply|deserialize)$/

regression:
  - prose:
      - /(?<!\bif (the |your )?\w+ )\b(worked|was working|ran|loaded|fit(ted)?|trained|was fine)( \w+){0,2} (before(?! (the|it|I|we) (error|crash|fail))|previously|yesterday|last (week|month|year)|until (last|yesterday|today|recently|now|this|a (few|week|couple)|(I|we) up|the (last|latest|recent|up)|v?\d+\.\d|version)|(with|on|in) (the |an? )?(previous|older|earlier|build|version|commit))/
      - /\bused to (work|fit|run|load|train|be able)|\b(previous|older|earlier) (version|release|build)s? (work(s|ed)|was fine)|\bv?\d+\.\d+\.\d+ (works|worked|was fine)|\b(than|of|compared to) (in |with )?(the )?(previous|older|earlier) (version|release|build)|\b(after|(?<!have )since) (I |we |the |a )?(last |latest |recent )?(updat|upgrad|PR\b|commit|b\d{4})/
      - /(^\W*|\b(a|memory|vram|performance|possible|likely) )regression\b(?! (model|task|problem|head|loss|network|on))|(之前|以前|上周|旧版本?)[^。\n]{0,12}(正常|可以|没问题|能跑)|(更新|升级)[^。\n]{0,12}后/
