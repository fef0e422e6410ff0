"""What the title says that the issue is about."""

import re


class Title:
    """Tells whether the title quotes a line: by four words in a row, or by the name of a library."""

    _WORD = re.compile(r"[^\W_]+")
    _FOLDERS = re.compile(r"(?<!\S)\S*[/\\]")  # lines from one program share these
    _FILE = re.compile(r"\blib[a-z]{3,}|\b[a-z]+64_\d+")

    def __init__(self, text: str) -> None:
        text = self._FOLDERS.sub("", text[:300].lower())
        words = self._WORD.findall(text)
        self._phrases = [" ".join(words[at : at + 4]) for at in range(len(words) - 3)]
        self._phrases += [
            " ".join(self._WORD.findall(name)) for name in self._FILE.findall(text) if "librar" not in name
        ]

    def quotes(self, text: str) -> bool:
        words = " ".join(self._WORD.findall(self._FOLDERS.sub("", text[:500].lower())))
        return any(phrase in words for phrase in self._phrases)
