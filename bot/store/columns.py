"""Column types for text that a person wrote. Nothing reaches one unmasked, or longer than its limit."""

import json
from collections.abc import Sequence

from sqlalchemy import Dialect, Text, TypeDecorator

from bot.report.secrets import mask


class Masked(TypeDecorator[str]):
    impl = Text
    cache_ok = True

    def __init__(self, longest: int) -> None:
        super().__init__()
        self.longest = longest

    def process_bind_param(self, value: str | None, dialect: Dialect) -> str | None:
        return value and _tidy(value, self.longest)


class MaskedList(TypeDecorator[Sequence[str]]):
    """Stored as a JSON array."""

    impl = Text
    cache_ok = True

    def __init__(self, most: int, longest: int) -> None:
        super().__init__()
        self.most = most
        self.longest = longest

    def process_bind_param(self, value: Sequence[str] | None, dialect: Dialect) -> str:
        return json.dumps([_tidy(text, self.longest) for text in (value or ())[: self.most]])

    def process_result_value(self, value: str | None, dialect: Dialect) -> Sequence[str]:
        return tuple(json.loads(value or "[]"))


def _tidy(text: str, longest: int) -> str:
    # PostgreSQL refuses a NUL, and UTF-8 half of a surrogate pair.
    text = mask(text.replace("\0", "")).encode(errors="replace").decode()
    return text if len(text) <= longest else text[: longest - 1] + "…"
