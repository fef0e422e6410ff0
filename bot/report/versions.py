"""Which versions the failing environment has. The best-supported statement of each wins."""

import re
from collections.abc import Iterator
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from bot.report.form import Field
from bot.report.forms import Rare
from bot.report.lines import Line
from bot.report.sieve import Sieve
from bot.report.vocabulary import Vocabulary


class Support(IntEnum):
    ELSEWHERE = 0  # of an environment that works, or one that something requires
    IMPLIED = 1  # by a path or a file's name
    BUILT_FOR = 2  # the CUDA of a wheel
    MENTIONED = 3
    LISTED = 4  # by a package manager
    STATED = 5  # in answer to a question


class Version(NamedTuple):
    package: str
    number: str  # as written, with its suffix
    support: Support


# The driver's limit and the wheel's build are not the toolkit, though all three are printed as "CUDA".
CUDA_LIMIT, CUDA_WHEEL = "cuda-limit", "cuda-wheel"

_STAGE = r"[.-]?(?:a|b|rc|dev|post|alpha|beta)\d{0,10}(?![a-z])"
_BUILD = r"(?:\+(?=cu\d|[\da-f]{7}|[a-z]{2,4}\b|rocm|git)(?!cuda)|\.(?=nv))(?:\.?\w){1,30}"
_NUMBER = rf"\d{{1,4}}(?:\.\d{{1,4}}){{0,3}}(?:{_STAGE})?(?:{_BUILD})?"
_END = r"(?!\.?\d|[ -]?(?:bit|[gm]i?b\b|%)|[a-z]{2}\b)"
_ANY_NUMBER = re.compile(rf"(?<![\w.])(?:v|r|tf|py|cuda)?_?({_NUMBER}){_END}")
# What may stand between a package's name and its version.
_GAP = r"(?:[ \t:：=*_`'\"|(\[@-]|(?<=-)>|(?<= )/){0,60}+"
_FILLER = (
    r"(?:versions?|ver\.?|v|toolkit|release|is|was|in|as|gpu|cpu|stable|nightly|runtime|library|package|wheels?|build"
    r"|installed|installation|detected|tested|used|api server|branch|'s)\b|版本|环境|为|是"
)
_PLAUSIBLE = {
    "python": re.compile(r"(?:2\.[4-7]|3\.[12]?\d)(?!\d)|[23]$"),
    "tensorflow": re.compile(r"[0-2]\.\d\d?(?!\d)|[12]$"),
    "torch": re.compile(r"[0-3]\.\d\d?(?!\d)|2$"),
    "cuda": re.compile(r"(?:[5-7]\.[05]|8\.0|9\.[0-2]|10\.[0-2]|1[1-5]\.\d)(?!\d)|(?:[89]|1[0-5])$"),
    "cudnn": re.compile(r"(?:[2-9]|10)(?:\.|$)"),
    "driver": re.compile(r"[3-9]\d\d(?:\.|$)"),
}

# Tools that print a version without its package's name beside it.
_PRINTED = (
    ("cuda", Rare(r"cuda compilation tools, release (\d+\.\d+)"), Support.STATED),
    (CUDA_WHEEL, Rare(r"cuda used to build pytorch *: (\d+\.\d+)"), Support.STATED),
    (CUDA_WHEEL, Rare(r"torch\.version\.cuda\W{1,12}(\d+\.\d)"), Support.STATED),
    (CUDA_WHEEL, Rare(r"\+cu(\d\d?)(\d)\b"), Support.IMPLIED),
    (CUDA_LIMIT, Rare(r"driver version: [\d.]+[ ,|]+cuda version: (\d+\.\d+)"), Support.STATED),
    ("tensorflow", Rare(rf"tf\.__version__\)?\n(?:out\[\d+\]: )?'?({_NUMBER})"), Support.STATED),
    ("tensorflow", Rare(rf"tf\.(?:version\.)?version = ({_NUMBER})"), Support.STATED),
    ("torch", Rare(rf"torch\.__version__\)?\n(?:out\[\d+\]: )?'?({_NUMBER})"), Support.STATED),
    (CUDA_WHEEL, Rare(r"available: +true\n- version: +(\d+\.\d)"), Support.STATED),  # Lightning
    (CUDA_WHEEL, Rare(r"nvidia-cuda-(?:runtime|cupti)(?:-cu\d+)?[ =]+(\d+\.\d)"), Support.LISTED),
    (CUDA_WHEEL, Rare(r"/whl/(?:nightly/)?cu(\d\d?)(\d)\b"), Support.IMPLIED),
    (CUDA_LIMIT, Rare(r"cuda driver version: (\d+\.\d)"), Support.STATED),
    ("vllm", Rare(rf"llm engine \(v({_NUMBER})"), Support.LISTED),
    ("python", Rare(r"python info-+\s+\W*version\W+(\d\.\d+\.\d+)"), Support.STATED),
    ("python", Rare(r"python(?<=[/\\]python)(\d)\.?(\d\d?)[/\\]"), Support.IMPLIED),
    ("python", Rare(r"(?:cpython-|-cp|\.cp)([23])(\d\d?)(?!\d)"), Support.IMPLIED),
    ("cuda", Rare(r"cuda(?:\\v|/v)(\d+\.\d)"), Support.IMPLIED),
)
_PRINTED_SIEVE = Sieve(form for _, form, _ in _PRINTED)
_DRIVER_BANNER = re.compile(r"(driver version: [\d.]+[ ,|]+)cuda version: [\d.]+")
# A notebook's traceback shows the lines around a failed import, which may include the package's own version.
_IN_SOURCE = re.compile(
    rf"""[/\\](\w+)[/\\]__init__\.py.*\n(?:.*\n){{0,3}}?\d+ +__version__ = ["']({_NUMBER})"""
)
_SATISFIED = re.compile(r"^requirement already [\w-]+: ([\w-]+).*\((\d[\w.+]*)\)$")
_WORKS = re.compile(
    r"(?<!n't )(?<!not )(?<!longer )\b(?:work(?:s|ed)|(?:runs?|ran|is|was|working) (?:fine|ok|well))\b"
    r"|\bno (?:problem|issue|error)s?\b|(?:n't|not) (?:happen|occur)"
)
_WANTED = re.compile(
    r"\b(?:requires?|needs?|supports?|e\.g\.|(?:up|down)grad(?:ed|ing) from|at least|since|for)\W+$"
)
_CLAUSE_END = re.compile(r"[.;!?] |\b(?:but|however|while|whereas|although|then)\b")
_QUESTION = (
    r"(?:(?:installed|your|which|what|nvidia|the) )*(?:version of )?({names})(?:(?:/| and | / )\w+)?(?:'s)?"
)
_QUESTION_END = (
    rf"(?:[ _]?(?:pip|compiler|details|info|information|you are using|are you \w+.*|and how .*|{_FILLER}))*$"
)
_OWN_VERSION = re.compile(
    r"(?:\w+ and )?(?:versions?|release|commit(?: hash| id)?|build|版本\w*)(?: info\w*| used)?$"
)
_COMMIT = re.compile(r"\b(?=[a-f]*\d)[\da-f]{7,40}\b|(?<![\w.-])b?\d{3,5}\b(?![.-])")


def read_versions(lines: list[Line], fields: list[Field], vocabulary: Vocabulary) -> dict[str, Version]:
    written = [line for line in lines if line.text and line.zone != "template"]
    texts = [line.text[:1000].lower() for line in written]
    best: dict[str, Version] = {}
    for version in (
        *_answers(fields, vocabulary),
        *_printed("\n".join(texts), vocabulary),
        *_mentions(written, texts, vocabulary),
    ):
        known = best.get(version.package)
        if not known or version.support > known.support or _refines(version, known):
            best[version.package] = version
    if (wheel := best.get(CUDA_WHEEL)) and ("cuda" not in best or best["cuda"].support < Support.BUILT_FOR):
        best["cuda"] = Version("cuda", wheel.number, Support.BUILT_FOR)
    return {package: version for package, version in best.items() if version.support > Support.ELSEWHERE}


def release(number: str) -> tuple[int, ...]:
    """The numbers that versions are compared by: (2, 6, 0) for `2.6.0rc1+cu124`."""
    found = re.match(r"(?![\da-f]{7})\d{1,9}(?:\.\d{1,9})*", number)  # a commit's hash has none
    return tuple(map(int, found[0].split("."))) if found else ()


def _refines(version: Version, known: Version) -> bool:
    """A bare "Python 3" says less than the paths that show 3.8."""
    return "." not in known.number and version.number.startswith(known.number + ".") and version.support > 0


def _is_plausible(package: str, number: str) -> bool:
    plausible = _PLAUSIBLE.get(package)
    return bool(plausible.match(number)) if plausible else "." in number


def _printed(text: str, vocabulary: Vocabulary) -> Iterator[Version]:
    possible = _PRINTED_SIEVE.may_match(text)
    for package, form, support in _PRINTED:
        if (
            form in possible
            and (found := form.exact.search(text))
            and _is_plausible(package, number := ".".join(found.groups()))
        ):
            yield Version(package, number, support)
    for found in _IN_SOURCE.finditer(text) if "__version__ = " in text else ():
        if known := vocabulary.package(found[1]):
            yield Version(known, found[2], Support.LISTED)


class _Forms:
    """The patterns that depend on which packages are known."""

    def __init__(self, names: str) -> None:
        joint = rf"(?:\.__version__\)?)?(?:,?{_GAP}(?:{_FILLER})){{0,4}}(?:,(?= \d+\.\d+\.))?{_GAP}[vr]?\.?"
        self.mention = Rare(rf"(?<![a-z\d_])({names})(?!(?<=\d)\.){joint}({_NUMBER}){_END}")
        self.question = re.compile(_QUESTION.format(names=names) + _QUESTION_END)


_forms = lru_cache(16)(_Forms)


def _answers(fields: list[Field], vocabulary: Vocabulary) -> Iterator[Version]:
    forms = _forms(vocabulary.names)
    subject = None  # a form may ask for the framework, or `pip show` print a name, above a bare "version"
    for label, answer, _ in fields:
        if label in ("framework", "name"):
            subject = next(filter(None, map(vocabulary.package, re.findall(r"[\w-]+", answer.lower()))), "")
            continue
        if asked := forms.question.match(label):
            package = vocabulary.package(asked[1])
        elif label == "framework version" or _OWN_VERSION.match(label):
            package, subject = vocabulary.project if subject is None else subject, None
        else:
            continue
        if package and answer and (number := _number_in(answer, package, forms.mention.exact, vocabulary)):
            yield Version(
                package,
                number,
                Support.STATED if asked or package != vocabulary.project else Support.MENTIONED,
            )


def _without_driver_limit(text: str) -> str:
    return _DRIVER_BANNER.sub(r"\1", text) if "cuda version" in text else text


def _number_in(answer: str, package: str, mention: re.Pattern[str], vocabulary: Vocabulary) -> str | None:
    """The number in an answer that is this package's: the one beside its name, else the first unclaimed."""
    clauses = [
        clause
        for clause in re.split(r"[,;(]|\bbut\b", _without_driver_limit(answer.lower()))
        if not _WORKS.search(clause)
    ]
    answer = ",".join(clauses)
    # TensorFlow prints its last tag, which may be a year old, before its real version.
    answer = re.sub(r"v[\d.]+(?:-\w+)?-\d+-g[\da-f]+(?=\W+\d+\.\d)", "", answer)
    for found in mention.finditer(answer):
        if vocabulary.package(found[1]) == package and _is_plausible(package, found[2]):
            return found[2]
    numbers = (found[1] for found in _ANY_NUMBER.finditer(mention.sub("", answer)))
    plausible = [number for number in numbers if _is_plausible(package, number)]
    # Forms ask for CUDA and cuDNN in one field, and get them in either order. CUDA's is the higher.
    number = max(plausible[: 2 if package == "cuda" else 1], key=release, default=None)
    if not number and package == vocabulary.project and (commit := _COMMIT.search(answer)):
        return commit[0]
    return number


def _mentions(lines: list[Line], texts: list[str], vocabulary: Vocabulary) -> Iterator[Version]:
    forms = _forms(vocabulary.names)
    texts = [
        _SATISFIED.sub(r"\1==\2", text) if text.startswith("requirement already") else text for text in texts
    ]
    for at in forms.mention.lines(texts):
        line, text = lines[at], _without_driver_limit(texts[at])
        for found in forms.mention.exact.finditer(text):
            package = vocabulary.package(found[1])
            if (
                package
                and _is_plausible(package, found[2])
                and (support := _support(line, text, found)) is not None
            ):
                yield Version(package, found[2], support)


def _support(line: Line, text: str, found: re.Match[str]) -> Support | None:
    before, after = text[max(0, found.start() - 100) : found.start()], text[found.end() : found.end() + 100]
    is_bare = "." not in found[2]
    if re.search(r"(?:[a-z]-|\.|build )$", before) and not before.endswith(("nvidia-", "build ")):
        return None  # the tail of another package's name
    if before.endswith(("cuda/", "cuda and ")):
        return None  # one question about two packages
    if before.endswith(("/", "\\")) or re.match(r"[/\\]\w|-(?:cp|py)\d|\.dist-info", after):
        is_named_in_prose = line.zone == "prose" and " " in found[0] + after[:1] and before.count("/") == 1
        return Support.MENTIONED if is_named_in_prose else None if is_bare else Support.IMPLIED
    if is_bare:
        is_said = (
            line.zone == "prose" and found[1] in ("cuda", "python") and re.fullmatch(r"\w+ ?\d+", found[0])
        )
        return None if not is_said else Support.MENTIONED if found[1] == "cuda" else Support.IMPLIED
    if (
        _WANTED.search(before)
        or re.match(r"\+(?!\w)| or (?:later|newer|higher|above)", after)
        or before.endswith("build ")
    ):
        return Support.ELSEWHERE if line.zone != "prose" or not before.endswith("for ") else Support.IMPLIED
    if line.zone in ("prose", "label"):
        clause = _CLAUSE_END.split(before)[-1] + " " + _CLAUSE_END.split(after)[0]
        return Support.ELSEWHERE if _WORKS.search(clause) else Support.MENTIONED
    if re.fullmatch(r"\W*(?:\[\w+\] )?", before) and " -" not in after[:2]:
        return Support.LISTED
    return Support.MENTIONED if line.zone == "log" or "=" in found[0] else Support.IMPLIED
