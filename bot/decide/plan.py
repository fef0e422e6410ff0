"""The outcome of a decision. `check` and `replay` print a plan, and `bot.triage.apply` carries one out."""

from dataclasses import dataclass

from bot.choose.choices import Comparison
from bot.decide.analysis import Analysis
from bot.decide.reason import Reason
from bot.decide.state import ShadowState
from bot.history.links import Link
from bot.reply.label import Label
from bot.reply.marker import Marker, Part
from bot.reply.outcome import Outcome, lead, outcome
from bot.reply.section import CAUSE, Role, Section
from bot.report import Evidence


@dataclass(frozen=True)
class PostComment:
    body: str  # with its marker


@dataclass(frozen=True)
class EditComment:
    comment_id: int
    body: str


@dataclass(frozen=True)
class AddLabels:
    labels: tuple[Label, ...]


@dataclass(frozen=True)
class RemoveLabel:
    name: str


@dataclass(frozen=True)
class AcknowledgeCommand:
    comment_id: int


# These are all that the bot can do to an issue. It can't close, lock, assign, or delete a comment.
Write = PostComment | EditComment | AddLabels | RemoveLabel | AcknowledgeCommand


@dataclass(frozen=True)
class Plan:
    reason: Reason
    detail: str = ""  # fills the gap in the reason's wording
    marker: Marker | None = None  # None if nothing was decided, so that the last marker stands
    comment: str | None = None  # the bot's comment as it will read, without its marker
    category: str | None = None
    writes: tuple[Write, ...] = ()  # what differs from the issue as it is, in the order to send them
    is_new: bool = False  # whether it differs from the last decision, and so belongs on the Activity page
    is_postponed: bool = False  # a `/triage wrong` is waiting for rules that can be read
    shadow: ShadowState | None = None  # set in shadow mode, where it is stored and nothing is written
    analysis: Analysis | None = None  # None if the report didn't have to be read
    proposed: tuple[Section, ...] = ()  # all that the sources found
    compared: tuple[Comparison, ...] = ()  # each of a model's picks, beside the rules' own
    pointer: Section | None = None  # the newly worded section that points to a comment of an earlier issue
    links_to_post: tuple[Link, ...] = ()  # if there are any, this is a draft until they are looked into

    @property
    def explanation(self) -> str:
        return self.reason.explain(self.detail)

    @property
    def grounds(self) -> tuple[Evidence, ...]:
        """The report's lines that show the reason, if it is one to hold back."""
        if not self.analysis:
            return ()
        options = (it.option for it in self.proposed if it.name == CAUSE and it.option)
        if self.reason is Reason.ADVICE_WITHHELD and any(it.key in self.analysis.picks for it in options):
            return ()  # the model withheld it, and the lines show only why the rules would have
        return self.analysis.grounds.get(self.reason, ())

    @property
    def signature(self) -> str | None:
        return self.marker.signature if self.marker else None

    @property
    def related(self) -> tuple[int, ...]:
        """The earlier issues that the comment links."""
        return tuple(number for part in self._parts for number in part.references)

    @property
    def similar(self) -> tuple[int, ...]:
        """The closest earlier issues, best first, whether or not they are linked."""
        return self.analysis.close_issues.similar if self.analysis and self.analysis.close_issues else ()

    @property
    def topics(self) -> tuple[str, ...]:
        """The names of the issue's topics. The keys of other routing sections have a colon."""
        routed = self.marker.topics if self.marker else ()
        return tuple(name for name in routed if ":" not in name)

    @property
    def labels(self) -> tuple[Label, ...]:
        """The labels that the issue should have, unless a person has removed them."""
        return self.marker.labels if self.marker else ()

    @property
    def label_names(self) -> list[str]:
        return [label.name for label in self.labels]

    @property
    def asks(self) -> tuple[str, ...]:
        """The names of the details that the comment requests."""
        return self.marker.asks if self.marker else ()

    @property
    def sections(self) -> tuple[str, ...]:
        """The names of the comment's sections, in order."""
        return tuple(dict.fromkeys(part.name for part in self._parts))

    @property
    def withheld(self) -> list[Section]:
        """What was proposed and not chosen, apart from links and a model's other alternatives."""
        sections = (it for it in self.proposed if it.withheld and it.role is not Role.LINK)
        return [section for section in sections if not (section.option and section.option.is_alternative)]

    @property
    def model_failure(self) -> str:
        """Why the rules chose, though a model was to be asked."""
        return self.analysis.model_failure if self.analysis else ""

    def describe_choices(self) -> list[str]:
        """One line for each of the model's picks, or for the reason that there are none."""
        if self.model_failure:
            return [f"The rules chose, since {self.model_failure}."]
        return [f"{it.about}: {it.by_model} (the rules: {it.by_rules})" for it in self.compared]

    @property
    def unlinked(self) -> dict[int, str]:
        """Why each of the close issues that the comment doesn't link was left out."""
        reasons = {number: section.withheld for section in self.proposed for number in section.references}
        return {it: why or self.explanation for it, why in reasons.items() if it not in self.related}

    @property
    def lead(self) -> Part | None:
        return lead(self._parts)

    @property
    def outcome(self) -> Outcome:
        return outcome(self._parts)

    @property
    def _parts(self) -> tuple[Part, ...]:
        return self.marker.sections if self.marker and self.comment else ()
