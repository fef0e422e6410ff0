"""Masks whatever is shaped like a secret. The reader does this first, so nothing after it sees one."""

import re

MASK = "[masked]"

_TOKEN = re.compile(
    r"""(?<![A-Za-z0-9])(?:
        gh[pousr]_[\w.-]{20,} | github_pat_\w{20,} | glpat-[\w-]{20,}
      | hf_[A-Za-z0-9]{20,} | api_org_[A-Za-z0-9]{20,}
      | (?:sk|rk|pk)[-_](?=[\w-]{0,60}\d)[\w-]{20,} | (?:gsk|r8|npm)_[A-Za-z0-9]{30,}
      | (?:nvapi|xai|pplx|pypi)-[\w-]{32,} | xox[abprs]-[\w-]{10,}
      | (?:AKIA|ASIA)[A-Z0-9]{16} | AIza[\w-]{30,} | ya29\.[\w.-]{20,}
      | eyJ[\w-]{8,500}+\.[\w-]{8,}+\.[\w-]{8,}
    )""",
    re.VERBOSE | re.ASCII,
)
_PRIVATE_KEY = re.compile(r"(-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----)((?:\s*+(?:[\w+/=\\]{16,}+|\w*+=))*+)")
_URL_PASSWORD = re.compile(r"(://[^\s/:@]{0,200}:)[^\s/]{1,500}(?=@)")
# A value with no digit is nearly always a variable or a placeholder, as in `token=tokenizer.eos_token`.
_NAMED = re.compile(
    r"""((?: (?:api|access|account|secret|private)[_-]?key | secret | token | signature | \bsig )
         (?: ["']?[ ]{0,3}[:=][ ]{0,3}["']? | [ ] ) | \b(?:bearer|basic)[ ])
        (?=[\w+/%.=-]{0,100}\d)[\w+/%.=-]{16,}
      | (passw(?:or)?d["']?[ ]{0,3}(?:=[ ]{0,3}["']?|:[ ]{0,3}["']|:[ ](?=[^\s]{0,40}\d))) [^\s"'&,;)]{3,}""",
    re.VERBOSE | re.IGNORECASE | re.ASCII,
)
_NAMES = re.compile("key|secret|token|sig|bearer |basic |passw")


def mask(text: str) -> str:
    """The text without its secrets, and with every line where it was."""
    text = _PRIVATE_KEY.sub(lambda key: key[1] + re.sub(r"\S+", MASK, key[2]), text)
    text = _URL_PASSWORD.sub(rf"\1{MASK}", _TOKEN.sub(MASK, text))
    return "\n".join(
        [_mask_named(line) if _NAMES.search(line.lower()) else line for line in text.split("\n")]
    )


def _mask_named(line: str) -> str:
    return _NAMED.sub(lambda named: (named[1] or named[2]) + MASK, line)
