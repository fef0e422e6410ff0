"""The source of a class for a failure that left no message, such as a hang. Only a model chooses one."""

from collections.abc import Iterator

from bot.reply.label import labels_for
from bot.reply.section import CATEGORY, Option, Role, Section
from bot.sources.case import Case
from bot.sources.details import requests
from bot.sources.source import Gathered, Source

_MEANINGS = {
    "abi-symbol": "a library fails to load because a symbol is missing; not a link error during a build",
    "cuda-library": "a named NVIDIA library can't be opened at run time, and that is the problem",
    "out-of-memory": "a run failed because GPU, host or shared memory ran out; not just high use",
    "parallel-map-hang": "parallel data processing hangs (loader workers, a map, a pool); not slowness, nor "
    "a hang in distributed training, a download, a build or a server",
}
CLASS_OPTION = Option(
    "class",
    "Do the words of the new issue's reporter show one of these kinds of failure?",
    'Most issues show none. Answer "none" unless the reporter plainly describes one that happened.',
    refusals=("none",),
    is_alternative=True,
)


def propose(case: Case, _: Gathered) -> Iterator[Section]:
    """Each class stands in for the signature CLASS/other.

    It asks for the details that this signature needs, and is not offered if the signature is disabled.
    """
    if not case.has_model or case.diagnosis.leaders:
        return
    fallbacks = {rule.category: rule for rule in case.rules.enabled if rule.id == f"{rule.category}/other"}
    for name in filter(fallbacks.__contains__, _MEANINGS):
        labels = labels_for(name, case.rules)
        why = f"no signature matches, and the model takes it for {name}"
        asked = (it for it in requests(fallbacks[name].signature.needs, case.judge) if not it.withheld)
        option = CLASS_OPTION._replace(answer=name, meaning=_MEANINGS[name])
        for section in (Section(CATEGORY, Role.LABEL, subject=name, labels=labels, why=why), *asked):
            yield section._replace(withheld="only a model chooses a class", option=option)


CLASSES = Source("classes", propose, share=1000)
