"""The lines of a Python traceback, in each style that people paste."""

import re
from typing import NamedTuple


class Frame(NamedTuple):
    path: str
    function: str
    line: int  # in the report


_STYLES = re.compile(
    r"""[`*]*(?:
        File[ ]["“]([^"”]{1,500})["”],[ ]line[ ]\d+,?(?:[ ]in[ ]([\w.<>]+))?      # Python, and its fault dumps
      | File[ ]\[?(.{1,500}?\.pyx?):\d+(?:\]\([^)]*\))?(?:,[ ]in[ ]([\w.<>]+)|$)   # IPython 8
      | (Cell[ ]In[ ]?\[\d+\]|Input[ ]In[ ]\[\d+\]),[ ](?:line[ ]\d+|in)()
      | \[?(<ipython-input-[\w-]+>|[~/.A-Za-z][^ ]{0,300}(?:[ ][^ ]{1,200})?\.pyx?)
        (?:\]\([^)]*\))?(?::\d+:?)?[ ]in(?:[ ]([\w.<>]+)(?=\(|[ ]\d|$)|$)          # older IPython, rich, pytest
    )""",
    re.VERBOSE,
)

HEADER = re.compile(r"Traceback \((?:most recent call|innermost) last\)")
HANDLING = "During handling of the above exception"
DIRECT_CAUSE = "The above exception was the direct cause"

# Numbered source as IPython and rich show it, and the markers that Python 3.11 draws under a line.
EXCERPT = re.compile(r"-*>? ?\d+(?: |$)|❱|[~^ ]+$|\(\.\.\.\)|\.\.\.<\d+ lines>|\[Previous line repeated")


def read_frame(text: str, line: int) -> Frame | None:
    found = _STYLES.match(text) if " in" in text or "File " in text or " In" in text else None
    if not found:
        return None
    path, function = next(pair for pair in zip(*[iter(found.groups())] * 2, strict=True) if pair[0])
    return Frame(path, function or "", line)
