"""What a line looks like, read alone: a command, code, output, a heading, or someone's sentence."""

import re

from bot.report.patterns import LazyPattern, either, one_of

_PROGRAM = one_of(
    r"\.[/\\][^\s:]+(?: |$)",
    r"python[\d.]*(?:\.exe)? +(?:-\w|\S+\.py\b)",
    r"(?:pip3?|conda|apt(?:-get)?|brew|npm|yum|dnf|uv|poetry) (?:-\S+ )?"
    r"(?:install|create|run|add|pip|update|upgrade)\b",
    r"(?:git|docker|podman|bazel|ollama|vllm|cargo) "
    r"(?:clone|checkout|run|build|test|compose|pull|serve)\b(?!:)",
    r"(?:torchrun|mpirun|horovodrun|deepspeed|accelerate launch|curl|wget|bash|export) [-\w./]+[-=./ ]",
    r"make(?: -\w|$)|cmake [-.]",
    r"[\w./\\-]++(?: [\w./-]++){0,2} --?[a-z][\w-]*[ =]\S+ --?[a-z]",  # anything with two options
    after=r"[!#$]? ?(?:sudo |[A-Z_]+=\S+ )*",
)

COMMAND = either(
    r"[─-╿]*[$%❯➜➤▶λ»] +\S",  # a themed prompt may open with box-drawing characters
    r"\[?[\w.-]++@[\w.-]+[: ][^$#%]{0,200}[$#%] ",
    r"(?:PS )?[A-Z]:\\[^>]{0,200}> ?\w",
    _PROGRAM,
    after=r"(?:\([\w./-]+\) ?){0,2}",  # the active environments
)

STATEMENT = either(
    r"import [\w.]+(?: as \w+|, \w+|;|$)|from [\w.]+ import |>>> |In \[\d+\]:",
    r"(?:async )?def \w+\(|class \w+[(:]|@\w+[.(]\w",
    r"(?:for|with|if|elif|while) [^:]*[(\[=_.][^:]*:$|(?:try|else|finally):$|except\b.*:",
    r"""raise [A-Z]|return [\w.]+[(\[]|print ?[("']""",
    r"""[A-Za-z_][\w.\[\]"']*+(?:, ?\w+){0,5} ?[-+]?= ?[^=\s]""",  # an assignment
    r"[a-z_][\w.]*+\(.*[(,)];?(?: +#.*)?$",  # a call
    r"""# ?include ?[<"]|[\w:<>*& ]++[(=].*(?:\);| \{)$""",  # C and its kin
)

OUTPUT = either(
    r"(?=[\w.]++(?: \(see above[^)]*\))?: *\S)[\w.]*(?:Error|Exception|Warning)\b",
    r"\[?(?:ERROR|WARNING|WARN|INFO|DEBUG|FATAL|FAILED)\b[\]: ]|(?:fatal )?error(?: \w+)?: ",
    r"(?!https?:|[^\x00-\u2e7f])(?=[^\s:]*+ ?:[ \d(])[^\s:]*?(?:[_/\\]|\.[a-z])",  # file:line, function:
    r"[A-Z]:[\\/]\S+[:(]",
    r"\[[ \d]+[%/.]|g?make(?:\[\d+\])?:|-- [A-Z]|Collecting \S|Requirement already|Epoch \d",
    r"#\d+ +0x|@ +0x|at [\w.$<>]+ ?\(",  # native and Java stacks
    r"Exception (?:ignored|in thread)|terminate called|what\(\):",
    r"Segmentation fault(?: \(|:|$)|Killed[*`]*$|Aborted(?: \(|$)",
    r"""(?:time|level|msg)=(?:"[^"]*"|\S+) \w+=""",  # Go's logs
    r"\S+ \[\d+\] (?:\S+ )?NCCL (?:WARN|INFO) ",
    r"[|+][-=| ]",  # a table
    r"[^|%]{0,100}+%\|",  # a progress bar
    r"(?:\[\w+\] )?[\w.-]++(?:(?:==| {2,})\d+\.\d| \d+\.[\w.+]+(?: \w+_\d.*)?(?<!\.)$)",  # a package list
    after=r"""[*_`"']*+""",
    flags=re.ASCII,
)

# Once a traceback has begun, any name that stands alone or before a colon is its exception.
RAISED = re.compile(r"[*`]*(?:\w+\.)*(?:[A-Z]\w+|error|timeout)(?:$|: |:$| \(see above)")

HEADING = either(
    r"#{1,6} *[^#\s]",
    r"(?:\*\*|__)[^*]{1,150}(?:\*\*|__)[ :]*$",
    r"<summary>|<(?:b|strong)>[^<]*</\w+>:?$",
)
PLAIN_HEADING = re.compile(r"[A-Z]\w+(?: \w+){0,3}(?: \([\w ]+\))?:?$")
RULES_HEADING = either(
    r"(?:posting rules|check ?list|self checks|guidelines|(?:required )?prerequisites)\W*$",
    r"(?:search before asking|before (?:submitting|posting|you)[\w ]*)\W*$",
    after=r"\W*+",
    flags=re.IGNORECASE,
)

_REQUEST = one_of(
    "Please (?:make sure|provide|describe|fill|include|specify|paste|go to|read|state|do not)",
    "(?:Provide|Include|Describe|Add|Paste|Attach) (?:a|an|any|the|your) |A clear and concise",
    "If (?:applicable|possible, please|including|you open|your (?:question|issue))",
    "You can (?:collect|obtain|also obtain|use the)|Thank you for (?:submitting|reporting)",
    r"(?:Note|Hint): add|\*\*No\*\* |Here's why we",
    after="[*_(]*",
)
INSTRUCTION = either(
    r"\[ \] |\[[xX]\] (?:I |I'|Make sure|Please|Yes|The |This |我)",
    r"[*_]*No response[*_]*$|<(?:em|i)>Please|\W*(?:e\.g\.|for example:?$)",
    _REQUEST,
)

# A template says which reports the project doesn't take, and may name their errors.
TURNS_AWAY = LazyPattern(
    r"\b(?:issues|reports|questions)\b.{0,200}\b(?:will be|are) (?:closed|ignored|not accepted|out of scope)",
    r"\b(?:[Dd]o not|[Dd]on't) (?:open|file|report|submit) (?:an? )?(?:issue|report|bug|ticket)",
    r"不在(?:受理|处理)|不予(?:受理|处理|回复|解答)|恕不|请(?:勿|不要)(?:提交?|发|反馈)",
)

# Inline code or a quotation opens the line, and the reporter's words go on after it.
OPENS_WITH_QUOTATION = either(
    r"`[^`].*`(?:,? [a-z]+ [^`]*| ?[^\x00-\u2e7f][^`]*)$",
    r'"[^"]{12,}"(?: [a-z]+ [^"]*| ?[^\x00-\u2e7f][^"]*)$',
)
LIST_MARK = re.compile(r"(?:[-*+·•]|\d{1,2}[.)]) +")
# It opens with the space after the pronoun, since a search for a literal is several times as quick.
FIRST_PERSON = re.compile(
    " (?<=[Iimey] )"
    + one_of(
        *(
            rf"(?<={lead}{word} )"
            for word in ("[Ii]", "I['’]m", "I've", "[Mm]y")
            for lead in ("^", r"[\w.,] ")
        )
    )
    + "[a-z]{2}"
)
SENTENCE = re.compile(r"(?:\*\*)?(?:[A-Z][a-z']*(?:,? [\w'`.-]+){3,}|[^\x00-\u2e7f]{4})")
QUOTATION = re.compile(r"`([^`]{2,1000})`|\"([^\"]{12,1000})\"")

# A form's stand-in for an answer, which may be inside its fence.
PLACEHOLDER = re.compile(
    r"(?:# ?)?(?:Put|Paste|Insert|Enter|Copy|Your)\b[\w ,/()'-]{0,80}\bhere(?:\W*$| *#)", re.IGNORECASE
)

_GOES_ON = re.compile(r"(?<!\d)[:：][ `\"'*]*\w")
_ANNOUNCES = either(
    r"\b(?:following|below|as follows|this|these|such an?|here is|here['’]s)\b[^.:]{0,40}[:：.]?\W*$",
    r"\b(?:I|we|my)\b.{0,200}[:：]\W*$",
    r"^\W*(?:the |full |an? )*(?:error|exception)s?"
    r"(?: (?:message|log|output|info\w*|trace\w*|detail|report|is|was)s?)*\W*$",
    r"^\W*[a-z]+\d?:?(?: [a-z']+){0,12} (?:errors?|fails)\W*[:：]\W*$|\breproduces? (?:the|this) error",
    r"如下|以下|^\W*(?:报错|错误)(?:信息|日志|内容)?\W*$",
    flags=re.IGNORECASE,
)


def is_introduction(text: str) -> bool:
    """Tells whether the line says that an error follows, and holds none itself."""
    return len(text) < 300 and not _GOES_ON.search(text) and _ANNOUNCES.search(text) is not None
