"""The source of a class for a failure that left no message, such as a hang. Only a model chooses one."""

from collections.abc import Iterator
from typing import Self

from bot.reply.label import label_for
from bot.reply.section import CATEGORY, Option, Role, Section
from bot.sources.case import Case
from bot.sources.details import requests
from bot.sources.source import Source

_CLASSES = {
    "abi-symbol": "a library fails to load because a symbol is missing; not a link error during a build",
    "cuda-library": "a named NVIDIA library can't be opened at run time, and that is the problem",
    "out-of-memory": "a run failed because GPU, host or shared memory ran out; not just high use",
    "parallel-map-hang": "parallel data processing hangs (loader workers, a map, a pool); not slowness, nor "
    "a hang in distributed training, a download, a build or a server",
}
_QUESTION = "Do the words of the new issue's reporter show one of these kinds of failure?"
_GUIDANCE = 'Most issues show none. Answer "none" unless the reporter plainly describes one that happened.'


class Classes(Source):
    name = "classes"

    @classmethod
    def read(cls, case: Case) -> Self | None:
        return cls(tuple(_sections(case))) if case.has_model and not case.diagnosis.leaders else None


def _sections(case: Case) -> Iterator[Section]:
    """A class asks for what its signature `other` does, and is off if that is."""
    rules = case.judge.rules
    fallbacks = {rule.category: rule for rule in rules.enabled if rule.id == f"{rule.category}/other"}
    for name in filter(fallbacks.__contains__, _CLASSES):
        labels = (label,) if (label := label_for(name, rules)) else ()
        why = f"no signature matches, and the model takes it for {name}"
        asked = (it for it in requests(fallbacks[name].signature.needs, case.judge) if not it.withheld)
        option = Option("class", _QUESTION, _GUIDANCE, name, ("none",), f'"{name}": {_CLASSES[name]}')
        for section in (Section(CATEGORY, Role.LABEL, subject=name, labels=labels, why=why), *asked):
            yield section._replace(withheld="only a model chooses a class", option=option)
