"""What a loader could not find: a symbol, demangled, and the file concerned."""

import re
from typing import Literal, NamedTuple

import cxxfilt

from bot.report.patterns import LazyPattern


class Symbol(NamedTuple):
    name: str  # demangled, where that was possible
    string_abi: Literal["old", "new"] | None  # of the file that needs it, where the name shows that


_NAME = r"[`'\"*]*([A-Za-z\d_?@$.]{2,2000}+(?:::[^\n]{1,500})?)"
# A reporter who retells the message drops its colon, and then only a name that looks like code counts.
_MISSING = LazyPattern(
    rf"(?:undefined symbol:|symbol not found(?::| in flat namespace)|procedure entry point"
    r"|(?<!against )undefined symbol(?= [`'\"]?(?-i:_Z|_*[a-zA-Z\d]+_\w|[a-z]+[A-Z]))"
    rf"|无法定位程序输入点|未定义的符号:)\s*{_NAME}"
    rf"|symbol {_NAME},? version \S+ not defined|error relocating \S+ {_NAME}: symbol not found"
    r"|(?<![\w./])(?-i:(_Z\w{1,2000}+|[a-z]{1,20}+[A-Z]\w{1,200}+)) (?:is an )?undefined symbol(?!:)",
    ignore_case=True,
)
_LINKER = re.compile(r"\b(?:ld|lld|lld-link|mold)(?:-\d+|\.exe)?: (?:error|warning):")
_PATH = r"(?<![^\s'\"`(\[*{:])((?:[A-Z]:)?[^\s'\"`(\[*{:,]{1,500}+)"
_FAILED_FILE = tuple(
    LazyPattern(form, ignore_case=True)
    for form in (
        rf"{_PATH}: (?:undefined symbol|symbol \S+ version|cannot open\s+shared|version [`'])",
        rf"Library not loaded: '?{_PATH}",
        r"(?:dlopen\(|Referenced from: (?:<[\w-]+> )?|dynamic link library )(\S[^\s,)\"]{1,500})",
        r"(?a:(?<![\w.+-])([\w+-]{1,100}\.(?:dll|pyd|dylib|so(?:\.\d+)*))\b)",
    )
)

# Back-references let a short name expand to hundreds of megabytes; real ones have fewer than this.
_MOST_BACK_REFERENCES = 24
_LONGEST_MANGLED = 1024
_BACK_REFERENCE = re.compile(r"S[0-9A-Z]{0,4}_|T[0-9]{0,4}_")
_STD_STRING = re.compile(r"basic_string<char, std::char_traits<char>, std::allocator<char> ?> ?")
_LENGTH = re.compile(r"\d{1,4}")


def missing_symbol(message: str) -> Symbol | None:
    """Returns the symbol that a loader lacked. A linker's errors read alike, but are another failure."""
    found = _MISSING.search(message)
    if not found or _LINKER.search(message):
        return None
    written = next(filter(None, found.groups())).rstrip(".`* ")
    name = demangle(written)
    if "cxx11" in name or "cxx11" in written:
        return Symbol(name, "new")
    # Return types are not mangled; this is the one common function known to return a string.
    is_old = "std::string" in name or "std::basic_string<" in name or "::NewString()" in name
    return Symbol(name, "old" if is_old else None)


def failed_library(message: str) -> str | None:
    return next((found[1].rstrip(".") for form in _FAILED_FILE if (found := form.search(message))), None)


def demangle(symbol: str) -> str:
    if symbol.startswith("?"):  # Microsoft's scheme lists the scopes inside out
        return "::".join(reversed(symbol.lstrip("?").partition("@@")[0].split("@")))
    # macOS adds an underscore, and Markdown eats one.
    mangled = re.match(r"_{0,2}(Z[A-Z\d]\w*)", symbol, re.ASCII)
    if not mangled:
        return symbol
    symbol = "_" + mangled[1]
    if len(symbol) <= _LONGEST_MANGLED and len(_BACK_REFERENCE.findall(symbol)) <= _MOST_BACK_REFERENCES:
        try:
            return _STD_STRING.sub("string", cxxfilt.demangle(symbol))
        except (cxxfilt.InvalidName, cxxfilt.LibraryNotFound):
            pass
    return _scopes(symbol) or symbol


def _scopes(symbol: str) -> str:
    """Returns the qualified name alone, which can be read even from a symbol that was cut short."""
    start = re.match(r"_Z(?:T[IVS])?N?K?", symbol)
    at, scopes = start.end() if start else 0, []
    while length := _LENGTH.match(symbol, at):
        at = length.end() + int(length[0])
        scopes.append(symbol[length.end() : at])
    return "::".join(filter(None, scopes))
