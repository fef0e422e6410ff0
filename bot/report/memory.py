"""The figures in an out-of-memory message and in the log above it, in bytes."""

import math
import re

from bot.report.patterns import LazyPattern

FIGURES = ("requested", "total", "free", "allocated", "slack", "outside", "cache", "device")

# These messages mean powers of 1,024 even where they print "GB".
_UNITS = {"b": 1, "k": 2**10, "m": 2**20, "g": 2**30, "t": 2**40, "p": 2**50, "e": 2**60}
SIZE = r"\d{1,24}(?:\.\d{1,6})? ?(?:[KMGTPE]i?B|bytes|B)\b"

_WORDINGS = {
    name: LazyPattern(
        wording.replace(" ", r"\s+").replace("SIZE", f"({SIZE})".replace(" ", r"\s")), ignore_case=True
    )
    for name, wording in {
        "requested": r"allocat(?:e|ing) SIZE",
        "total": r"SIZE total capacity|total capaci?ty of SIZE|max allowed: SIZE",
        "free": r"SIZE (?:is )?free",
        "allocated": r"SIZE (?:already allocated|is allocated by)|MPS allocated: SIZE",
        "slack": r"SIZE (?:cached|is reserved by PyTorch but unallocated)",
        "reserved": r"SIZE reserved in total",
    }.items()
}
# llama.cpp and Ollama print these as they load a model, long before the error.
_LOGGED = {
    "cache": LazyPattern(rf"(?:KV self size|llama_kv_cache\w{{0,20}}: size) += +({SIZE})"),
    "device": LazyPattern(
        rf"recommendedMaxWorkingSetSize += +({SIZE})|using device .{{1,100}} - ({SIZE}) free"
    ),
}
_TENSOR = re.compile(r"shape ?\[([\d, ]{1,200})\] and type (\w+)")
_ELEMENT_BYTES = {"float": 4, "double": 8, "half": 2, "bool": 1}


def read_memory(message: str, log: str = "") -> dict[str, float]:
    figures = {
        name: parse_size(next(filter(None, found.groups())))
        for wordings, text in ((_WORDINGS, message), (_LOGGED, log))
        for name, wording in wordings.items()
        if (found := wording.search(text))
    }
    if "requested" not in figures and (size := _tensor_size(message)):
        figures["requested"] = size
    # PyTorch's "reserved in total" includes what is allocated; its other wordings don't.
    reserved = figures.pop("reserved", None)
    if reserved is not None and "allocated" in figures:
        figures["slack"] = max(0, reserved - figures["allocated"])
    if figures.keys() >= {"total", "free", "allocated", "slack"}:
        figures["outside"] = max(
            0, figures["total"] - figures["free"] - figures["allocated"] - figures["slack"]
        )
    return figures


def parse_size(size: str) -> float:
    number = size.rstrip("KMGTPEkmgtpeiIBbysYS \n")
    return float(number) * _UNITS[size[len(number) :].strip()[0].lower()]


def format_size(size: float) -> str:
    power = min(6, int(math.log2(size)) // 10) if size >= 1 else 0
    unit = ("bytes", "KiB", "MiB", "GiB", "TiB", "PiB", "EiB")[power]
    return f"{size / 1024**power:.1f}".removesuffix(".0") + f" {unit}"


def _tensor_size(message: str) -> float | None:
    tensor = _TENSOR.search(message)
    if not tensor:
        return None
    bits = re.search(r"\d{1,3}$", tensor[2])
    element = int(bits[0]) / 8 if bits else _ELEMENT_BYTES.get(tensor[2])
    return element and element * math.prod(map(int, re.findall(r"\d+", tensor[1])))
