"""Where an installed package came from, which decides how it was compiled."""

import re

_BUILD = re.compile(r"\+(cu\d+|cpu|rocm)")
_PIP = r"\b(?:pip3?|binary|wheel|pypi)\b"


def read_origins(package: str, number: str, text: str) -> set[str]:
    """Returns `pip`, `conda`, `source` or `nvidia`, with the wheel's build (`cu126`) if it is shown."""
    if build := _BUILD.search(number):
        return {"pip", build[1]}
    if ".nv" in number or "+nv" in number or "nvcr.io/nvidia/" in text:
        return {"nvidia"}
    name = re.escape(package)
    if stated := re.search(rf"{name} installed from(?: \([^)\n]{{0,30}}\))?[\s:*]*+([^\n]{{0,60}})", text):
        for origin, words in ("pip", _PIP), ("conda", "conda"), ("source", "source"):
            if re.search(words, stated[1]):
                return {origin}
    if "+git" in number or re.search(
        rf"(?:buil[dt]|compil)\w{{0,3}} (?:py)?{name} (?:\S{{1,20}} )?from source", text
    ):
        return {"source"}
    if re.search(rf"pip3? install [^\n]{{0,40}}{name}", text):
        return {"pip"}
    in_conda = rf"conda install [^\n]{{0,40}}{name}|conda\d?[/\\][^\s]{{0,100}}site-packages[/\\]{name}\b"
    return {"conda" if re.search(in_conda, text) else "pip"}
