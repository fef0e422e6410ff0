"""Masks whatever is shaped like a secret. The reader does this first, so nothing after it sees one.

To keep the time linear, every repeat that something must follow has a bound. When a pattern comes to mask
more, add a migration that masks the stored rows again.
"""

import re
from bisect import bisect_left
from itertools import accumulate, product

from bot.report.patterns import one_of
from bot.report.prefilter import Prefilter

MASK = "[masked]"
_BATCH = 12  # lines that are screened together, since a call costs more than a line does

# A word also starts after an escape, as in `Bearer%20hf_…` or a printed `\nhf_…`.
_START = one_of(
    "(?<![A-Za-z0-9])", "(?<=%[0-9A-Fa-f]{2})", "(?<=%25[0-9A-Fa-f]{2})",
    r"(?<=\\[nrt])", r"(?<=\\x[0-9A-Fa-f]{2})", r"(?<=\\u[0-9A-Fa-f]{4})",
)  # fmt: skip
_HAS_DIGIT = r"(?=[\w-]{0,60}\d)"
_TOKEN = one_of(
    # Code hosts and package registries
    r"gh[pousr]_[\w.-]{20,}|github_pat_\w{20,}|GR1348941[\w-]{20,}|ATATT3[\w=-]{30,}",
    r"gl(?:pat|dt|rt|ptt|cbt|ft|ffct|imt|agent|oas|soat)-[\w-]{20,}(?:\.\w\w\.\w{9})?",
    r"pypi-[\w-]{32,}|(?:npm|rubygems)_[A-Za-z0-9]{30,}|dckr_[po]at_[\w-]{20,}|AKC[A-Za-z0-9]{40,}",
    # Models and their tools
    "(?:hf|hf_oauth|api_org|KGAT)_[A-Za-z0-9]{20,}|(?:gsk|r8)_[A-Za-z0-9]{30,}|dapi[0-9a-f]{32}",
    rf"(?:c?sk|rk|pk)[-_]{_HAS_DIGIT}[\w-]{{20,}}|(?:nvapi|xai|pplx|tvly)-[\w-]{{32,}}",
    r"sk-(?:proj|ant|svcacct|admin)-[\w-]{32,}|(?:lsv2_[ps][tk]|pcsk|wandb_v1)_\w{30,}",
    # Clouds
    r"(?:AKIA|ASIA|ABIA|ACCA|A3T[A-Z0-9])[A-Z0-9]{16}|(?:ABSK|bedrock-api-key-)[\w+/=]{40,}",
    r"AIza[\w-]{30,}|ya29\.[\w.-]{20,}|GOCSPX-[\w-]{20,}|[\w.~-]{3}\dQ~[\w.~-]{30,}|LTAI[A-Za-z0-9]{12,}",
    r"do[opr]_v1_[0-9a-f]{40,}|(?:HRKU-|hv[sbr]\.|tskey-|pscale_[a-z]{2,5}_)[\w-]{24,}|pul-[0-9a-f]{40}",
    # Messages, monitoring and payments
    r"(?:xox[abeoprs]|xapp-\d)-[\w-]{10,}|SG\.[\w-]{16,32}\.[\w-]{30,}|[0-9a-f]{32}-us\d\d?\b",
    r"(?:bot)?\d{8,10}:AA[\w-]{30,}|[MNO][DTjz][A-Za-z0-9]{22,26}\.[\w-]{6}\.[\w-]{27,}",
    r"(?:AC|SK)[0-9a-f]{32}\b|(?:glc|glsa|sntry[su]|whsec|ntn|lin_api|shp(?:at|ca|pa|ss))_[\w+/=]{32,}",
    r"sq0(?:atp|csp)-[\w-]{22,}|PMAK-[0-9a-f-]{40,}",
    # A JSON Web Token, an age key, and a PEM file in base64
    r"eyJ[\w-]{8,500}+\.[\w-]{8,}+\.[\w-]{8,}|AGE-SECRET-KEY-1[A-Z0-9]{40,}|LS0tLS1CRUdJTi[\w+/=]{40,}",
    after=_START,
)
_PRIVATE_KEY = re.compile(
    r"(BEGIN [A-Z2 ]{0,20}PRIVATE KEY(?: BLOCK| )?-{4,5})"
    r"((?:(?:[\s>\"']|\\[nr])*+"  # The lines may be quoted, or be strings in code.
    r"(?:(?:Proc-Type|DEK-Info|Version|Comment): [^\n\\]*+|[\w+/=\\]{16,}+|[\w+/]*+=[\w+/=]*+"
    r"|[\w+/\\]++(?=[\s>\"']{0,40}-{4,5} ?END)))*+)"
)
_PUTTY_KEY = re.compile(r"(Private-Lines: \d+)((?:\s++[\w+/=]++(?!-))*+)")

_QUOTE = r"""(?:\\{0,3}["'`]|%22|%27)"""
_OPENING = rf"(?:(?:SecretStr\(|[bfru])?{_QUOTE})"
# These follow a name, as in `"name": `, `["NAME"] = `, `name: str = `, `**Name:** ` and `name%3D`.
_CLOSING = rf"{_QUOTE}?[\]*]{{0,2}}"
_EQUALS = r"(?:: ?(?:str|String|Optional\[str\]))?[ \t]{0,40}(?::=|=>|==?|%3D)[ \t]{0,8}"
_COLON = r"[ \t]{0,3}(?::|%3A)(?:\*\*)?[ \t]{0,40}"
# This follows a name in a call or a list, as in `setdefault("NAME", "…")` and `['--name', '…']`.
_NEXT_ITEM = rf"{_QUOTE}, {{0,3}}(?:default ?= ?)?{_OPENING}"
_FLAG = r"(?<![\w-])--[\w-]{0,30}"  # This is the start of an option, as in `--db-password`.

# These name nothing but secrets, so any value counts.
_SECRET = one_of(
    "(?:api|access|account|secret|priv|private|auth|app|client|service|db|database|license|master|signing"
    "|encryption|subscription)[_ -]?key(?:[_-]?(?:id|base))?",
    "(?:access|api|auth|bearer|bot|gh|github|gitlab|hf|hub|huggingface|private|refresh|session)[_ -]?token",
    "secret|(?-i:[A-Z]_TOKEN)",
)
# A token may be a tokenizer's, and a signature a function's, so their values count only if they are long.
_KEY = rf"(?:{_SECRET}|token|signature|\bsig)"
# These words also stand before other things, so they count only with `=` or `:`.
_ANY_KEY = rf"(?:{_KEY}|credentials?|(?:\b|_)auth|authorization|(?-i:[A-Z]_KEY|_PAT))"
_PASSWORD = one_of(
    "(?<!no)passw(?:or)?d|passphrase|contrase.a|(?:db|database|key|mysql|smtp|user)[_-]?(?:pass|pwd)",
    r"""[;"']pwd|\bpwd(?= ?= ?["'][^/])""",  # `PWD` alone is the shell's folder.
)
# A value with no digit is nearly always a variable or a placeholder, as in `token=tokenizer.eos_token`.
# Nor is a version a secret, as in conda's `tiktoken=0.5.1=py310_0`.
_LONG_VALUE = r"(?!\d{1,4}\.\d{1,3}[.=]|base64\.)(?=[\w+/%.=~-]{0,100}\d)[\w+/%.=~-]{16,}"
_WORD = r"""(?:[^\s"'`&,;)\\]|\\+[^\s"'\\]){3,}"""
# This follows a name in a sentence, as in `API key provided: ` and `my password is `.
_SAID = r"(?: (?:is|was|provided|given|supplied|passed|used|received|value)){1,2}"

# What follows a name may only stand for the secret, or say something about it.
_PLACEHOLDER = r"""\$[{(]|\$(?-i:[A-Z_]+\b)|%[s(]|[<{\[(]|\*\*\*|\.\.\.|x{3,}\b|your[_ -]"""
_CALL = r"[a-z_.]{1,80}[(\[]"
_VARIABLE = (
    r"\$?(?:[a-z_.]{0,80}(?:[_.]|(?-i:(?<=[a-z])(?=[A-Z]))))?"
    r"(?:(?:api)?key|token|secret|auth|credential)s?(?:_[a-z_]{1,40})?(?![^\s,;:)}\]\"'`.&])"
)
_ORDINARY_WORD = one_of(
    "none|null|nil|undefined|true|false|yes|str|string|secretstr|bytes|bool|any|optional|await",
    "required|missing|empty|unset|invalid|incorrect|wrong|expired|denied|failed|unknown|provided|specified",
    "not|cannot|can't|must|should|could|does|please|the|this|that|you|your|and|for|with|field|value|sorry",
    "error|warning|traceback|permission|authentication|authorization|unauthorized|https?",
) + r"(?![\w@#$%^+=-]|[!.?*]\w)"  # fmt: skip
_IS_PASSWORD = rf"(?!(?i:{_PLACEHOLDER}|{_CALL}|{_ORDINARY_WORD}))"
_IS_SECRET = rf"(?!(?i:{_PLACEHOLDER}|{_CALL}|{_ORDINARY_WORD}|{_VARIABLE}|~?\.{{0,2}}/\w+/))"
_ARGUMENT = r"""(?![-$<{\[]|(?:and|are|argument|flag|for|option|parameter|was|with)\b)[^\s"'`]{3,}"""


# Markdown lets a backslash stand before these, as in `hf\_…`. In a JSON string, it is doubled.
_ESCAPE = re.compile(r"\\\\?(?=[_.:=+~/@-])")
# A keyboard or an editor may give these for their plain forms. Each stands for one character, so none moves.
_PLAIN = str.maketrans("：＝，；（）｜“”„‘’「」│┃║→…·—–\u3000\xa0", ':=,;()|"""\'\'""|||=..--  ')
_NOT_PLAIN = re.compile(f"[{''.join(map(chr, _PLAIN))}]")


def _kind(before: str, secret: str, after: str = "") -> str:
    """A secret, and what must come just before and after it. Only the secret is masked."""
    return f"((?i:{before})){secret}({after})"


def _mask_kind(kind: str, text: str) -> str:
    """Searches the text without Markdown's backslashes, and keeps those that are outside a secret."""
    plain = _with_plain_marks(text)
    pieces = _ESCAPE.split(plain)
    escapes = [*accumulate(map(len, pieces[:-1]))]  # where each was, in the text that is searched
    removed = [0, *accumulate(map(len, _ESCAPE.findall(plain)))]
    edges = [0]
    for found in re.finditer(kind, "".join(pieces), re.ASCII):
        edges += (at + removed[bisect_left(escapes, at)] for at in (found.end(1), found.start(2)))
    edges.append(len(text))
    return MASK.join(text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True))


def _with_plain_marks(text: str) -> str:
    return text if text.isascii() else _NOT_PLAIN.sub(lambda mark: mark[0].translate(_PLAIN), text)


class _Family:
    """Kinds that share a screen. One screen for all would outgrow RE2's memory, and be ten times slower."""

    def __init__(self, *kinds: str) -> None:
        self.kinds = [*map(Prefilter, kinds)]
        self.screen = Prefilter(one_of(*kinds))

    def mask(self, text: str, plain: str) -> str:
        """`plain` is the text as the screens read it. Masking one secret can bring another into view."""
        masked = text
        for kind in self.kinds if self.screen.may_match(plain) else ():
            if masked != text or kind.may_match(plain):
                masked = _mask_kind(kind.pattern, masked)
        return masked


_DATABASE = "(?:postgres(?:ql)?|mysql|mariadb|mssql|oracle|mongodb|rediss?|amqps?|clickhouse|snowflake)"
_SHAPED = _Family(
    _kind(r"A[KS]IA[A-Z0-9]{16}[,:\s]", r"[\w+/]{40}(?![\w+/])"),  # An AWS key's secret follows its id.
    _kind("", _TOKEN),
)
_IN_URLS = _Family(
    _kind(r"://[^\s/:@]{0,200}:", r"[^\s/]{1,500}", "@"),
    # With a slash in it, a password looks like a port and a path. A database's path holds no `@`.
    _kind(rf"{_DATABASE}(?:\+\w{{1,20}})?://[^\s/:@]{{0,200}}:", r"""[^\s"'`?]{1,500}""", "@"),
    _kind(
        r"://[^\s/:@]{2,200}(?<!localhost)(?<!\.com)(?<!\.org):",
        r"""(?![\d.]{0,20}/|[$<{\[:]|port/)[^\s"'`@]{1,200}(?:@[^\s/]{0,200})?""",
        "@(?!sha256:)",
    ),
    _kind("://", rf"{_HAS_DIGIT}[\w%+=~-]{{20,500}}+", r"(?::(?:\[masked\])?)?@"),
    _kind(r"%3A%2F%2F[\w.-]{0,200}%3A", r"(?:[\w.~-]|%25){1,500}", "%40"),
    _kind(r"hooks\.slack\.com/[a-z]{1,20}/|discord(?:app)?\.com/api/webhooks/", r"[\w/-]{20,}"),
    _kind(r"api\.softlayer\.com/soap/v3(?:\.1)?/", "[a-z0-9]{64}"),
)
_NAMED = _Family(
    _kind(
        rf"(?:{_ANY_KEY}{_CLOSING}(?:{_EQUALS}|{_COLON})|{_KEY}[ >]){_OPENING}?|{_KEY}\({_OPENING}"
        rf"|(?:{_ANY_KEY}(?-i:(?<=[A-Z]))|{_FLAG}{_KEY}){_NEXT_ITEM}"
        rf"|{_START}(?:bearer|basic|token)(?: |%20|\+)",
        _LONG_VALUE,
    ),
    _kind(
        rf"(?:api|access|secret)[_-]?key{_CLOSING}(?:{_EQUALS}|{_COLON}){_OPENING}",
        r"""(?=[^\s"']{0,100}[a-z][A-Z\d])(?![$<{])[^\s"'`\\]{32,}""",
    ),
    # `key` alone names too many things, so it takes a value in hexadecimal, like those of Kaggle and W&B.
    _kind(
        rf"(?:\b|wandb_)key{_CLOSING}(?:{_EQUALS}{_OPENING}?|{_COLON}{_OPENING})"
        rf"|\blogin(?: --relogin)?[ (]{_OPENING}?",
        r"(?:[0-9a-f]{40}|[0-9a-f]{32})\b",
    ),
    _kind(
        rf"aws\w{{0,20}}(?:key|pw|pass)\w{{0,20}}{_CLOSING}(?:{_EQUALS}|{_COLON}){_OPENING}", r"[\w+/]{40}"
    ),
    _kind(
        rf"\bcookie{_CLOSING}{_COLON}{_OPENING}?",
        r"""[\w.-]{1,100}=[^\s"'`]+(?: [\w.-]{1,100}=[^\s"'`]+)*""",
    ),
)
_ANY_VALUE = _Family(
    *(
        _kind(
            rf"{_SECRET}(?:{_SAID})?{_CLOSING}(?:{_EQUALS}|{_COLON})(?:SecretStr\(|[bfru])?\\?{quote}"
            rf"|{_FLAG}{_SECRET} {quote}",
            rf"(?!(?i:{_PLACEHOLDER}))[^\s{quote},)][^{quote}]{{2,200}}[^{quote}\\]",
            rf"\\?{quote}",
        )
        for quote in "\"'"
    ),
    _kind(
        rf"(?:{_SECRET}(?:{_SAID})?{_CLOSING}(?:{_EQUALS}|{_COLON})|{_FLAG}{_SECRET} (?!-)"
        rf"|authorization{_CLOSING}(?:{_EQUALS}|{_COLON}){_OPENING}?(?:bearer|basic|token) ){_OPENING}?+",
        rf"(?![:=@]){_IS_SECRET}(?=[^\s\"'`&,;)]{{6}}){_WORD}",
    ),
    _kind(rf"{_START}bearer(?: |%20|\+)", rf"{_IS_SECRET}[\w+/=~.-]{{8,}}"),
    _kind(  # In a URL's query
        r"(?:[?&]|%3F|%26)(?:[\w-]{0,30}[_-])?(?:(?:api)?key|token|secret|auth|sig|signature)(?:=|%3D)",
        rf"{_IS_SECRET}[\w+/%.=~!*-]{{8,}}",
    ),
)
_LONG_VALUES = _Family(
    _kind(
        rf"(?:{_SECRET}|\btoken|{_PASSWORD})(?:(?: [\w'-]{{1,20}}){{1,4}}{_COLON}|{_SAID} ){_OPENING}?",
        rf"{_IS_SECRET}{_LONG_VALUE}",
    ),
    _kind(
        rf"(?:token|credentials?|(?-i:[A-Z]_KEY|_PAT))(?:{_SAID})?{_CLOSING}(?:{_EQUALS}|{_COLON}){_OPENING}?+"
        rf"|{_FLAG}token {_OPENING}?+|(?:{_SECRET}|\btoken){_SAID} {_OPENING}?+",
        rf"""{_IS_SECRET}(?:[A-Za-z]{{16,}}+(?![\w.-]?\w)|(?<=["'])[^\s"'\\]{{16,200}}(?=\\?["']))""",
    ),
)
# Passwords can be short, and can hold anything.
_PASSWORDS = _Family(
    *(
        _kind(
            rf"{_PASSWORD}(?:{_CLOSING}(?:{_EQUALS}|{_COLON})|{_QUOTE}, ?(?=.[^\s\"']{{0,40}}\d))"
            rf"(?:SecretStr\(|[bfru])?\\?{quote}|{_FLAG}{_PASSWORD} {quote}",
            rf"[^\s{quote},)][^{quote}]{{1,200}}[^{quote}\\]",
            rf"\\?{quote}",
        )
        for quote in "\"'"
    ),
    _kind(
        rf"{_PASSWORD}(?:{_SAID})?{_CLOSING}"
        rf"(?:{_EQUALS}{_OPENING}?+|{_COLON}(?:{_OPENING}|(?![:=*])(?:{_IS_PASSWORD}|(?=\S{{0,40}}\d))))"
        rf"|{_PASSWORD} (?:is|was) (?:{_OPENING}|(?=\S{{0,40}}\d))",
        _WORD,
    ),
    _kind("<password>", "[^<]{3,200}", "</"),
    # On a command line, or in .netrc
    _kind(
        rf"{_FLAG}{_PASSWORD}(?: {{1,8}}|{_NEXT_ITEM})|\blogin \S{{1,100}} password "
        rf"|\b(?:sshpass|(?:docker|podman|registry) login.{{0,200}}?|twine .{{0,200}}?) -p ?{_QUOTE}?"
        rf"|\bmysql .{{0,200}}?(?<= )(?-i:-p){_QUOTE}?"
        rf"|\bcurl .{{0,200}}?(?<= )(?:-u|--user|--proxy-user)[ =]?{_QUOTE}?[^\s:]{{0,100}}:",
        _ARGUMENT,
    ),
)

# A value may stand apart from its name, even on another line. It must then fill its cell, quotes or line.
_NAME = rf"(?:{_SECRET}|{_PASSWORD})(?<!(?:pad|eos|bos|unk|cls|sep)_token){_CLOSING}"
_WEAK_NAME = rf"(?:token|credentials?|(?-i:[A-Z]_KEY|_PAT)){_CLOSING}"
_NEW_LINE = r"\x0d?\n"  # The screens don't know `\r`.
_VALUE_IS = rf"{_QUOTE}?(?:parameter)?value{_QUOTE}? ?[:=](?: [|>]-?{_NEW_LINE})?"
# Whatever follows these is a value: Kubernetes's `value:` after its `name:`, and a row of dots.
_PAIRED = rf"(?:(?:[\s,>+#:{{]|\\n){{1,100}}{_VALUE_IS}| ?:? ?(?:(?:\. ?){{2,200}}+|[_-]{{3,200}}+):?)"
# Other things follow these too: a table's border, a gap, an arrow, a comma, and the end of the line.
_BESIDE = one_of(
    r"[ \t:]{0,100}\||>|</\w{1,20}>\s{0,100}<\w[^<>]{0,100}>",
    rf"[,;\t](?! )|  |(?-i:(?<=[A-Z])) | ?(?:--?>?|<-) |{_QUOTE},\s{{1,100}}",
    rf"(?:{_SAID})?[ *:=]{{0,6}}(?:[|>]-?|[\\(])? {{0,3}}"
    rf"(?:{_NEW_LINE}[ \t>]{{0,100}}+(?:```\w{{0,20}}+)?){{1,4}}(?:- )?",
)
_BEFORE = rf"[ \t]{{0,200}}+\*{{0,2}}{_OPENING}?+"
_AFTER = rf"{_QUOTE}|\*{{0,2}}[ \t]{{0,200}}+(?:[|,;}}<#]|\\?{_NEW_LINE}|\\n|$)"
_WHOLE_VALUE = rf"""{_IS_SECRET}(?:(?<=["'])[^"'\n\\]{{6,500}}+|[^\s"'`|\\,;}}]{{6,500}}+)"""
# This rules out a number, an option, and the next line's own setting.
_IS_LONE_SECRET = rf"{_IS_SECRET}(?![\d.]{{1,100}}+(?![\w-])|-|(?-i:[A-Z\d_]{{1,100}}=)|\w{{1,100}}=[^=\s])"
_ODD_WORD = r"""(?=[\w+/.~-]{0,100}[\d!@#$%&]|[A-Za-z]{16})[^\s"'`|<:,;()}*\\]{6,500}+"""
_IS_NO_NAME = r"(?!(?:[A-Za-z]{1,12}\d{0,3}[_./-]){2}|[\d:T-]{16})"  # such as `special_token_0`, or a date
_GAP = r"[^\w/\\]{1,200}+"
_APART = _Family(
    _kind(f"{_NAME}{_PAIRED}{_BEFORE}", _WHOLE_VALUE, _AFTER),
    _kind(f"{_NAME}{_BESIDE}{_BEFORE}", f"{_IS_LONE_SECRET}{_ODD_WORD}", _AFTER),
    _kind(
        f"{_WEAK_NAME}(?:{_PAIRED}|{_BESIDE}){_BEFORE}",
        rf"{_IS_LONE_SECRET}{_IS_NO_NAME}{_LONG_VALUE}",
        _AFTER,
    ),
    _kind(  # The value may also come first.
        f"{_VALUE_IS}{_BEFORE}",
        _WHOLE_VALUE,
        rf"""(?i:[\s,"']{{1,100}}name["' :=]{{1,4}}[\w.-]{{0,60}}(?:{_NAME}|{_WEAK_NAME})(?![\w.-]))""",
    ),
)
# A value that is plainly random counts after any punctuation, and after a few words.
_NEARBY = _Family(
    _kind(
        rf"(?:{_NAME}(?:{_GAP}(?!masked)\w{{1,12}}+){{0,4}}?|{_WEAK_NAME}){_GAP}",
        rf"(?=\w[\w+/-]{{19}}){_IS_NO_NAME}[A-Za-z+/]{{0,40}}+\d{{1,40}}+[A-Za-z+/-]{{1,40}}+\d[\w+/=-]*",
    ),
)
_WITHOUT_NAMES = (_SHAPED, _IN_URLS)
FAMILIES = (*_WITHOUT_NAMES, _ANY_VALUE, _NAMED, _LONG_VALUES, _PASSWORDS, _APART, _NEARBY)
# Each kind in the other families needs one of these words. Most posts have none, and skip those screens.
_NAMES = Prefilter(
    one_of(_ANY_KEY, _PASSWORD, "key|auth|sig|bearer|basic|cookie|login|curl|mysql|twine|sshpass")
    + "(?:[^a-z]|$)|aws",
    ignore_case=True,
)
_TABLE = re.compile(r"(?m)^(.*+)(\n[ :|]*+-[ :|-]*+\r?\n)((?:(?=.*\|).*+\n?)++)")


def _mask_columns(table: re.Match[str]) -> str:
    """Reads each cell of a Markdown table as if its column's heading stood beside it."""
    rows = [row.split("|") for row in table[3].split("\n")]
    names = [name.strip()[-40:] for name in table[1].split("|")]
    columns = {at for at, name in enumerate(names) if _NAMES.may_match(name)}
    for row in rows:
        for at in columns.intersection(range(len(row))):
            row[at] = mask(f"{names[at]}|{row[at]}").partition("|")[2]
    return table[1] + table[2] + "\n".join(map("|".join, rows))


def mask(text: str) -> str:
    """Returns the text without its secrets, and with every line where it was."""
    for block in _PRIVATE_KEY, _PUTTY_KEY:
        text = block.sub(lambda key: key[1] + re.sub(r"[^\s>\"']+", MASK, key[2]), text)
    # A screen passes all text that isn't ASCII, but to these patterns such a character is like `?`.
    plain = _ESCAPE.sub("", _with_plain_marks(text)).encode("ascii", "replace").decode()
    has_name = _NAMES.may_match(plain)
    if has_name and "|" in text:
        text = _TABLE.sub(_mask_columns, text)
    families = [it for it in (FAMILIES if has_name else _WITHOUT_NAMES) if it.screen.may_match(plain)]
    if not families:
        return text
    lines, plain_lines = text.split("\n"), plain.split("\n")
    for family, start in product(families, range(0, len(lines), _BATCH)):
        crosses_lines = family in (_APART, _NEARBY)
        batch = slice(start, start + _BATCH * (2 if crosses_lines else 1))  # a value may be in the next batch
        if not family.screen.may_match(screened := "\n".join(plain_lines[batch])):
            continue
        if crosses_lines:
            lines[batch] = family.mask("\n".join(lines[batch]), screened).split("\n")
        else:
            lines[batch] = map(family.mask, lines[batch], plain_lines[batch])
    return "\n".join(lines)
