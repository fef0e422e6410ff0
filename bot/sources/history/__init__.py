"""The source of links: close earlier issues, how they ended, and a maintainer's marked answer."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Self

from bot.history.entry import Entry
from bot.history.links import CloseIssues, Link
from bot.reply.section import Role, Section
from bot.sources.case import Case, Term
from bot.sources.history.wording import word_links
from bot.sources.source import Host, Source
from bot.sources.version import ProjectVersion

_NOT_ASKING_FOR_A_CAUSE = {Term.PROPOSAL, Term.NAMES_ITS_FIX, Term.ABOUT_THE_PROJECT}


@dataclass(frozen=True, kw_only=True)
class EarlierIssues(Source):
    name = "related"

    query: Entry | None  # None if no comment could link anything
    version: ProjectVersion
    restriction: str  # why only an unexplained error may be linked, where that is so
    is_unexplained: bool
    found: CloseIssues = CloseIssues()  # noqa: RUF009

    @classmethod
    def read(cls, case: Case) -> Self:
        """Links are chosen for the opening post. A later comment can only add an error seen before."""
        settings, diagnosis = case.judge.rules.settings, case.diagnosis
        restriction = "the opening post had no link" if case.is_follow_up else ""
        return cls(
            query=case.entry if settings.related != "off" and settings.mode != "labels" else None,
            version=ProjectVersion.of(case.judge.report),
            restriction="config.yaml has `related: errors`" if settings.related == "errors" else restriction,
            is_unexplained=not (
                diagnosis.leaders or diagnosis.is_contested or case.terms & _NOT_ASKING_FOR_A_CAUSE
            ),
            keeps_old_sections=case.is_follow_up,
        )

    async def fetch(self, host: Host) -> Self:
        if not self.query:
            return self
        found = await host.close_issues(self.query, self.version)
        return replace(self, keeps_old_sections=True) if found is None else replace(self, found=found)

    def propose(self) -> Iterator[Section]:
        linked = {link.number for link in self.found.links if not self._objection(link)}
        for link in self.found.links:
            objection = self._objection(link)
            if not (objection or link.answer) and link.original in linked:
                objection = f"it is a duplicate of #{link.original}, which is linked"
            name = f"#{link.number}"
            why = f"the same error appears in {name}" if link.has_same_error else f"it is close to {name}"
            yield Section("seen", Role.LINK, "", name, references=(link.number,), why=why, withheld=objection)

    def join(self, chosen: Sequence[Section]) -> Iterable[Section]:
        numbers = {number for section in chosen for number in section.references}
        return word_links([link for link in self.found.links if link.number in numbers], self.version)

    def _objection(self, link: Link) -> str:
        if not self.restriction:
            return link.objection
        return "" if link.has_same_error and self.is_unexplained else link.objection or self.restriction
