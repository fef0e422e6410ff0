"""How surely one line, read alone, says that the program stopped there."""

import re
from enum import IntEnum


class Severity(IntEnum):
    NOTICE = 0  # the program went on; it is the error only if the title quotes it
    COMPLAINT = 1  # something failed, perhaps without stopping anything
    WRAPPER = 2  # only carries another error
    VAGUE = 3  # calls itself an error, in no known form
    SIGNAL = 4  # says how the process died, and not why
    QUOTED = 5  # an error inside a sentence, or one that the program handled
    FATAL = 6


# Every form below holds one of these, which lets most lines pass with one search.
TROUBLE = re.compile(
    r"error|exception|fail|fatal|abort|fault|killed|sig[a-z]|signal|symbol|undefined|cannot|can't|could ?n|unable"
    r"|not |no such|memory|oom|assert|terminate|what\(|illegal|invalid|panic|unknown|unsupported|relocation"
    r"|\(\d\) |exit|^e: |no module|has no |denied|timed? ?out|watchdog|^\w+\.[\w.]+: |错误|失败"
)

EXCEPTION = re.compile(
    r"(?<![\w.])(?:\w{1,40}\.){0,8}(?!\w*Warning)[A-Z_]\w{0,60}(?:Error|Exception|ExceptionGroup)"
    r"(?: \(see above for traceback\))?(?::(?!:)| ?：|$)|(?<![\w.])(?<![a-z] )Exception: "
    r"|^(?:[a-z_]\w*\.)+(?!\w*Warning)[A-Z][a-z]+[A-Z]\w+: "
)

# Failures that are a root cause wherever they stand in a chain of exceptions.
ROOT_CAUSE = re.compile(
    r"""undefined[ ]symbol:[ ]*\S | symbol[ ]not[ ]found(?::|[ ]in[ ]flat) | not[ ]defined[ ]in[ ]file[ ]\S+[ ]with[ ]link
      | cannot[ ]open[ ]shared[ ]object | library[ ]not[ ]loaded: | dll[ ]load[ ]failed | error[ ]relocating[ ]
      | procedure[ ]entry[ ]point | (?:glibc|glibcxx|cxxabi)_[\d.]+'?[ ]not[ ]found
      | \.dll'?[ ](?:was[ ]not[ ]found|is[ ]missing) | library[ ]\S+\.(?:so|dll)\S*[ ]is[ ]not[ ]found
      | could[ ]not[ ](?:load[ ]library|locate)[ ]\S+\.(?:so|dll) | unable[ ]to[ ]load[ ]any[ ]of[ ]\{
      | operator[ ]\w+::\w+[ ]does[ ]not[ ]exist
      | (?:cuda|hip|xpu|backend)[ ]out[ ]of[ ]memory | oom[ ]when[ ]allocating | (?:failed|error):[ ]out[ ]of[ ]memory
      | out[ ]of[ ]memory[ ](?:allocating|while[ ]trying) | erroroutof\w*memory | can't[ ]allocate[ ](?:memory|\d)""",
    re.VERBOSE | re.IGNORECASE,
)

_NATIVE = re.compile(
    r"""Check[ ]failed: | what\(\):[ ]*\S | Assertion[ ].{1,300}[ ]failed | Assertion[ ]failed | GGML_ASSERT
      | LLVM[ ]ERROR: | FATAL[ ]ERROR: | ^panic: | panicked[ ]at | ^\(\d\)[ ][A-Z][\w ]+:[ ]
      | terminat\w+[ ](?:with|due[ ]to)[ ]uncaught[ ]exception | Fatal[ ]Python[ ]error:[ ](?!Aborted|Segm|Bus|Ill)
      | \b(?:CUDA|HIP|ROCm|cuBLAS|SYCL)[ ]error(?:[ ]\d+[ ]at[ ]\S+)?:[ ] | Memory[ ]access[ ]fault[ ]by | HW[ ]Exception[ ]by
      | HSA_STATUS_ERROR | \bggml[\w-]*\.\w+:\d+:[ ](?![ ]*(?:warning|note)) | error[ ]loading[ ]model:
      | [\d)][ ]?:[ ](?:fatal[ ]|internal[ ]compiler[ ])?error(?:[ ]\w+)?[ ]?:[ ] | \berror[ ](?:C|LNK)\d{4}
      | \b(?:g?cc|[cg]\+\+|clang|cc1\w*|ld|lld|lld-link)(?:-\d+|\+\+|\.exe)?:[ ](?:fatal[ ]|internal[ ]compiler[ ])?error:
      | (?:nvcc|ptxas|nvlink)[ ](?:fatal|error) | [Uu]ndefined[ ](?:reference[ ]to|symbols[ ]for)[ ]\S
      | ld:[ ](?:cannot[ ]find|library[ ]not[ ]found|symbol\(s\)) | relocation[ ]truncated | multiple[ ]definition[ ]of
      | ^CMake[ ]Error | Could[ ]not[ ]find[ ]a[ ]version[ ]that | not[ ]a[ ]supported[ ]wheel | requires[ ]a[ ]different[ ]Python
      | (?:not|n't|to)[ ](?:load|open|dlopen)[ ](?:dynamic|CUDA|some[ ]GPU)[ ]librar
      | Watchdog[ ]caught[ ]collective | ^E:[ ][A-Z] | ^OMP:[ ]Error | ^Unhandled[ ]exception[ ]at""",
    re.VERBOSE,
)
_SIGNAL = re.compile(
    r"""[Ss]egmentation[ ]fault | Illegal[ ]instruction | Bus[ ]error | Floating[ ]point[ ]exception
      | \bSIG(?:SEGV|ILL|BUS|FPE|KILL)\b | (?:^|\d[ ]+|\][ ]*|zsh:[ ])[Kk]illed(?::[ ]9|[ ]{2}|[ ]python|[*`]*$)
      | Fatal[ ]signal[ ]\d | OOMKilled | oom[-_]kill | Killed[ ]process[ ]\d | exit[ ]?code:?[ ](?:-9|137|139|-11|-107\d{7})\b
      | terminate[ ]called | Windows[ ]fatal[ ]exception""",
    re.VERBOSE,
)
_VAGUE = re.compile(
    r"(?:^|[:\]] |\[)(?:fatal|(?:fatal )?error|err|critical|exception)\b(?: \w+)? ?[:\]] ?\S|^error (?:\w+ing|in|at|from|while|when)\b"
    r"|^(?:unable|failed) to \w|\bfailed(?: with [\w ]+)?: \S",
    re.IGNORECASE,
)
_COMPLAINT = re.compile(
    r"\b(?:fail(?:ed|s|ure)|cannot|can't|could not|couldn't|unable to|(?:invalid|unknown|unsupported)(?= \w)|no such|denied"
    r"|not (?:found|valid|\w+ supported|supported|implemented)|has no attribute|no module named|out of memory"
    r"|error(?![\w ]{0,10}[:=] *[\d.]+%?(?:$|[ ,])))\b|错误|失败",
    re.IGNORECASE,
)
WARNING = re.compile(
    r"Warning: |\bwarning(?: \w+)?:|^.{0,80}?\b(?:WARN|WARNING|INFO|DEBUG)\b|^\W*(?:[Nn]ote|Hint)\b"
)


def classify(text: str) -> tuple[Severity, int] | None:
    """The line's severity if it is pasted output, and where in the line the error starts."""
    if found := EXCEPTION.search(text):
        return (Severity.FATAL if text[found.end() :].strip() else Severity.VAGUE), found.start()
    if ROOT_CAUSE.search(text) or _NATIVE.search(text):
        return Severity.FATAL, 0
    for severity, form in (
        (Severity.SIGNAL, _SIGNAL),
        (Severity.VAGUE, _VAGUE),
        (Severity.COMPLAINT, _COMPLAINT),
    ):
        if form.search(text):
            return severity, 0
    return None
