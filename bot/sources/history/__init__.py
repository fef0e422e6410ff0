"""The source of links: close earlier issues, how they ended, and a maintainer's marked answer."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Self

from bot.history.entry import Entry
from bot.history.links import MOST_LINKS, CloseIssues, Link
from bot.reply.section import Option, Role, Section
from bot.sources.case import Case, Term
from bot.sources.history.wording import word_links
from bot.sources.source import Host, Source
from bot.sources.version import ProjectVersion

_NOT_ASKING_FOR_A_CAUSE = {Term.PROPOSAL, Term.NAMES_ITS_FIX, Term.ABOUT_THE_PROJECT}

_QUESTION = "Is this earlier issue, filed {days:,} days before the new issue, the same problem?"
_GUIDANCE = (
    'Answer "same" if a maintainer would probably call the new issue a repeat of it: the same error or '
    "symptom in the same situation, or the same question or wish. The cause need not be known. A message "
    "with many causes, such as a crash or a failed install, is the same only if the program or step and the "
    'kind of setup match too, and seldom after years. Answer "related" if the two only share a subject, a '
    'component or such a message, or are separate items of a series. Otherwise answer "different".'
)


@dataclass(frozen=True, kw_only=True)
class EarlierIssues(Source):
    name = "related"

    query: Entry | None  # None if no comment could link anything
    version: ProjectVersion
    restriction: str  # why only an unexplained error may be linked, where that is so
    is_unexplained: bool
    has_model: bool
    found: CloseIssues = CloseIssues()  # noqa: RUF009

    @classmethod
    def read(cls, case: Case) -> Self:
        """Links are chosen for the opening post. A later comment can only add an error seen before."""
        settings, diagnosis = case.judge.rules.settings, case.diagnosis
        restriction = "the opening post had no link" if case.is_follow_up else ""
        is_explained = diagnosis.leaders or diagnosis.is_contested
        return cls(
            query=case.entry if settings.related != "off" and settings.mode != "labels" else None,
            version=ProjectVersion.of(case.judge.report),
            restriction="config.yaml has `related: errors`" if settings.related == "errors" else restriction,
            is_unexplained=not (is_explained or case.terms & _NOT_ASKING_FOR_A_CAUSE),
            has_model=case.has_model,
            keeps_old_sections=case.is_follow_up,
        )

    async def fetch(self, host: Host) -> Self:
        if not self.query:
            return self
        found = await host.close_issues(self.query, with_posts=self.has_model)
        return replace(self, keeps_old_sections=True) if found is None else replace(self, found=found)

    def propose(self) -> Iterator[Section]:
        linked = {link.number for link in self.found.links if not self._objection(link)}
        offered = self.found.for_a_model if self.has_model else ()
        for link in self.found.links:
            objection = self._objection(link)
            if not (objection or link.answer) and link.original in linked:
                objection = f"it is a duplicate of #{link.original}, which is linked"
            name = f"#{link.number}"
            why = f"the same error appears in {name}" if link.has_same_error else f"it is close to {name}"
            option = self._option(link) if link in offered else None
            section = Section("seen", Role.LINK, subject=name, references=(link.number,), why=why)
            yield section._replace(withheld=objection, option=option)

    async def confirm(self, host: Host, chosen: Sequence[Section]) -> Self:
        posted = self._links(chosen)
        completed: dict[int, Link | None] = dict.fromkeys(link.number for link in posted)
        completed |= {link.number: link for link in await host.complete_links(posted, self.version)}
        links = filter(None, (completed.get(link.number, link) for link in self.found.links))
        return replace(self, found=self.found._replace(links=tuple(links)))

    def join(self, chosen: Sequence[Section]) -> Iterable[Section]:
        return word_links(self._links(chosen), self.version)

    def _links(self, chosen: Sequence[Section]) -> list[Link]:
        numbers = {number for section in chosen for number in section.references}
        return [link for link in self.found.links if link.number in numbers][:MOST_LINKS]

    def _option(self, link: Link) -> Option | None:
        if not (self.query and link.post and link.post.created_at):
            return None
        if self.restriction and self._objection(link):
            return None
        question = _QUESTION.format(days=(self.query.created_at - link.post.created_at).days)
        refusals = "related", "different"
        return Option(f"issue #{link.number}", question, _GUIDANCE, "same", refusals, post=link.post)

    def _objection(self, link: Link) -> str:
        if not self.restriction:
            return link.objection
        return "" if link.has_same_error and self.is_unexplained else link.objection or self.restriction
