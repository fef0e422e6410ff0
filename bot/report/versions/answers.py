"""Versions given in answer to a form's questions."""

import re
from collections.abc import Iterator
from functools import lru_cache

from bot.report.fields import Field
from bot.report.versions.notation import (
    END,
    FILLER,
    NUMBER,
    WORKS,
    Support,
    Version,
    mention_of,
    release,
    without_driver_limit,
)
from bot.report.vocabulary import Vocabulary

_QUESTION = (
    r"(?:(?:installed|your|which|what|nvidia|the) )*(?:version of )?({names})(?:(?:/| and | / )\w+)?(?:'s)?"
)
_QUESTION_END = (
    rf"(?:[ _]?(?:pip|compiler|details|info|information|you are using|are you \w+.*|and how .*|{FILLER}))*$"
)
_OWN_VERSION = re.compile(
    r"(?:\w+ and )?(?:versions?|release|commit(?: hash| id)?|build|版本\w*)(?: info\w*| used)?$"
)
_COMMIT = re.compile(r"\b(?=[a-f]*\d)[\da-f]{7,40}\b|(?<![\w.-])b?\d{3,5}\b(?![.-])")
_ANY_NUMBER = re.compile(rf"(?<![\w.])(?:v|r|tf|py|cuda)?_?({NUMBER}){END}")
# A version, and no sentence: it opens with the number, is very short, or says how the package was installed.
_PLAIN_ANSWER = re.compile(
    r"\W*(?:[a-z][\w-]*(?:==|-)|[a-z][\w-]* (?=\S+(?:$|,| \()))?v?\d|[^\s=]+(?: [^\s=]+)?$"
    r"|.{0,80}\b(?:version|pip|(?:ana)?conda|source|nightly|latest|commit|master|build|python|cuda)\b"
)
_CLAUSE_END = re.compile(r"[,;(]|\bbut\b")
# TensorFlow prints its last tag, which may be a year old, before its real version.
_LAST_TAG = re.compile(r"v[\d.]+(?:-\w+)?-\d+-g[\da-f]+(?=\W+\d+\.\d)")
# A program that prints its version may go on to name the compiler that built it.
_COMPILER = re.compile(
    r"(?<= )(?:with|using|by) (?:\S+ ){0,2}(?:clang|g?cc|[cg]\+\+|msvc|llvm|intel)(?![a-z]).*"
)


def read_answers(fields: list[Field], vocabulary: Vocabulary) -> Iterator[Version]:
    subject = None  # a form may ask for the framework, or `pip show` print a name, above a bare "version"
    for label, answer, _ in fields:
        if label in ("framework", "name"):
            subject = next(filter(None, map(vocabulary.package, re.findall(r"[\w-]+", answer.lower()))), "")
            continue
        if asked := _question_about(vocabulary.names).match(label):
            package = vocabulary.package(asked[1])
        elif label == "framework version" or _OWN_VERSION.match(label):
            package, subject = vocabulary.project.package if subject is None else subject, None
        else:
            continue
        answer = answer.lower()
        # A program opens its log lines with its own name, which looks like a question that lacks "version".
        is_bare_name = asked is not None and asked[1] == label and " " not in label
        if not package or not answer or (is_bare_name and not _PLAIN_ANSWER.match(answer)):
            continue
        if number := _number_in(answer, package, vocabulary):
            is_guess = not asked and package == vocabulary.project.package
            support = Support.LISTED if is_bare_name else Support.STATED
            yield Version(package, number, Support.MENTIONED if is_guess else support)


@lru_cache(16)
def _question_about(names: str) -> re.Pattern[str]:
    return re.compile(_QUESTION.format(names=names) + _QUESTION_END)


def _number_in(answer: str, package: str, vocabulary: Vocabulary) -> str | None:
    """Returns the number beside the package's name, or else the first that no other package claims."""
    clauses = _CLAUSE_END.split(_COMPILER.sub("", without_driver_limit(answer)))
    answer = _LAST_TAG.sub("", ",".join(clause for clause in clauses if not WORKS.search(clause)))
    mention, is_plausible = mention_of(vocabulary.names).exact, vocabulary.formats.is_plausible
    for found in mention.finditer(answer):
        if vocabulary.package(found[1]) == package and is_plausible(package, found[2]):
            return found[2]
    numbers = (found[1] for found in _ANY_NUMBER.finditer(mention.sub("", answer)))
    plausible = [number for number in numbers if is_plausible(package, number)]
    # Forms ask for CUDA and cuDNN in one field, and get them in either order. CUDA's is the higher.
    number = max(plausible[: 2 if package == "cuda" else 1], key=release, default=None)
    if not number and package == vocabulary.project.package and (commit := _COMMIT.search(answer)):
        return commit[0]
    return number
