"""The source of causes: a signature's advice, its category's label, and a note on a harmless line."""

from collections.abc import Iterator

from bot.reply.label import label_for
from bot.reply.section import CATEGORY, CAUSE, NOTE, Option, Role, Section
from bot.rules.withholding import reason_to_withhold
from bot.sources.case import Case
from bot.sources.signatures import advice
from bot.sources.source import Gathered, Source

CAUSE_OPTION = Option(
    "cause",
    "Would the new issue's reporter be helped by the advice below?",
    'Read the issue for what they have already done, in their words, commands and settings. Answer "no" if '
    "they have tried or already meet the advice's main remedy; have found the cause themselves; show that "
    "it works elsewhere or worked before; report the project's own fault, such as a leak or a poor message; "
    "or state anything that contradicts the advice's heading. One such sign is enough, even if the rest of "
    'the advice might help. Answer "yes" if it fits their error, and is news to them.',
)


def propose(case: Case, _: Gathered) -> Iterator[Section]:
    """Where signatures of one category tie, there is a label and no cause."""
    diagnosis, judge, repository = case.diagnosis, case.judge, case.thread.repository
    if not diagnosis.category:
        return
    label = label_for(diagnosis.category, judge.rules)
    yield Section(CATEGORY, Role.LABEL, subject=diagnosis.category, labels=(label,) if label else ())
    if (winner := diagnosis.winner) and (cause := advice.cause(winner, judge, repository)):
        name, withheld = winner.rule.id, reason_to_withhold(winner, judge)
        option = CAUSE_OPTION._replace(key=f"cause {name}") if winner.rule.is_built_in else None
        yield Section(CAUSE, Role.ANSWER, cause, name, withheld=withheld, option=option)
    if note := diagnosis.note:
        for paragraph in advice.paragraphs(note, judge, repository)[:1]:
            yield Section(NOTE, Role.ASIDE, paragraph, note.rule.id)


SIGNATURES = Source("signatures", propose, share=2700)
