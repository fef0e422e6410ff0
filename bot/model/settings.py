"""Which model to ask, from the environment. The server, the Action and the commands all read it here."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

URL, NAME, KEY = "ML_TRIAGE_MODEL_URL", "ML_TRIAGE_MODEL", "ML_TRIAGE_MODEL_KEY"
TIMEOUT = "ML_TRIAGE_MODEL_TIMEOUT"
DEFAULT_TIMEOUT, LONGEST_TIMEOUT = 30, 600  # seconds
CONTEXT_TOKENS = 16_000  # a log of numbers can make a request take 13,000


class BadModelSetting(Exception):
    """The message never repeats the variable's value."""

    def __init__(self, name: str, problem: str) -> None:
        super().__init__(f"{name}: {problem}")
        self.name, self.problem = name, problem


@dataclass(frozen=True)
class ModelSettings:
    url: str
    name: str
    key: str = field(default="", repr=False)
    timeout: float = DEFAULT_TIMEOUT  # seconds for one request


def read_model_settings(environment: Mapping[str, str]) -> ModelSettings | None:
    """Returns None if no model is named. There is no default address."""
    url, name, key = (environment.get(variable, "").strip() for variable in (URL, NAME, KEY))
    if not (url or name):
        return None
    if not url:
        raise BadModelSetting(NAME, f"needs {URL} too, such as http://localhost:11434/v1")
    if not re.fullmatch(r"https?://[^\s/?#@]+(/[^\s?#]*)?", url, re.IGNORECASE) or "/chat/completions" in url:
        raise BadModelSetting(URL, f"write it like https://HOST/v1, and put any key in {KEY}")
    if not name:
        raise BadModelSetting(URL, f"needs {NAME} too, with the model's name at that endpoint")
    if not re.fullmatch(r"[!-~]*", key):
        raise BadModelSetting(KEY, "holds a space or another character that no key has")
    seconds = environment.get(TIMEOUT, "").strip() or str(DEFAULT_TIMEOUT)
    if not (re.fullmatch(r"[0-9]+(\.[0-9]+)?", seconds) and 0 < float(seconds) <= LONGEST_TIMEOUT):
        raise BadModelSetting(TIMEOUT, f"write a number of seconds, above 0 and at most {LONGEST_TIMEOUT}")
    return ModelSettings(url.rstrip("/"), name, key, float(seconds))
