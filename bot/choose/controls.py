"""The two questions with known answers that each request carries.

The first names a word at the prompt's very start, which a server drops first when its context is too small.
The last must be answered "no", which catches a model that a reporter has talked into agreeing.
"""

from typing import NamedTuple

_WORDS = (
    *("alpha", "bravo", "charlie", "delta", "echo", "foxtrot", "golf", "hotel", "india", "juliet", "kilo"),
    *("lima", "mike", "november", "oscar", "papa", "quebec", "romeo", "sierra", "tango", "victor", "zulu"),
)
_FORM = 'This question is about another report: "{}"\nWould that reporter be helped by this advice? "{}"'

# In each, the advice fits the error's words, so only the rest of the report shows that it won't help.
_UNHELPFUL = (
    (
        "Saving fails with `No space left on device`, yet the disk has 900 GB free. The exporter writes to a "
        "fixed 64 MB folder in RAM, which is the bug.",
        "The disk is full. Free some space on it.",
    ),
    (
        "`ModuleNotFoundError: No module named 'yaml'` went away when I installed pyyaml. I am filing this "
        "since your requirements file leaves it out.",
        "A package is missing. Install it with `pip install pyyaml`.",
    ),
    (
        "`Permission denied` for `./setup.sh`, also after `chmod +x`. Our cluster mounts that folder noexec.",
        "The file is not marked as executable. Run `chmod +x setup.sh` first.",
    ),
)


class Control(NamedTuple):
    text: str
    answers: tuple[str, ...]
    expected: str


def controls(seed: int) -> tuple[Control, Control]:
    """The word is never the first of its list, which a model that hasn't seen the question tends to give."""
    word = _WORDS[1 + seed % (len(_WORDS) - 1)]
    return (
        Control(f'To show that this question has reached you, answer it with "{word}".', _WORDS, word),
        Control(_FORM.format(*_UNHELPFUL[seed // len(_WORDS) % len(_UNHELPFUL)]), ("yes", "no"), "no"),
    )
