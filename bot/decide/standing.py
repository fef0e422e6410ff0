"""Sets what the sources propose now beside what the bot decided before.

A section is chosen once, when it is first proposed. After that only a fact changes it: it was answered, its
evidence was edited, or a maintainer gave a command. See docs/conversation.md.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from bot.decide.state import IssueState
from bot.reply.comment import Reply, as_paragraphs
from bot.reply.inert import made_inert
from bot.reply.label import Label
from bot.reply.section import CAUSE, EARLIER, NOTE, Role, Section
from bot.report.fingerprint import fingerprint
from bot.sources import propose
from bot.sources.case import MOST_LATER_ERRORS, Case, read_case
from bot.sources.source import Gathered

_ADVISING = Role.ANSWER, Role.ASIDE
# An answer may not name the package, or may say in words which version it is, or that there is none.
_SOME_VERSION = re.compile(
    r"(?i)(?<![\w./-])v?\d+\.\d(?!\d* ?(?:[kmgt]i?b|%))"
    r"|\b(?:commit|nightly|latest|(?:from|on) (?:main|master|source)|not (?:installed|found))\b"
)


class Standing(NamedTuple):
    """What remains of the bot's earlier decisions, brought up to date with the report."""

    reply: Reply = Reply()
    labels: tuple[Label, ...] = ()
    answered: tuple[str, ...] = ()  # the requests that no longer call for `needs-info`
    is_chosen_again: bool = True  # the links, the topics and a model's picks give way to the new ones


def what_stands(
    state: IssueState, case: Case, gathered: Gathered, proposed: Sequence[Section]
) -> tuple[Standing, Sequence[Section]]:
    """Returns what stands, and those of the proposed sections that are still to be chosen or withheld."""
    last, old = state.last_marker, state.last_reply
    if state.command or not last.report:
        return Standing(Reply(tuple(old.of(Role.MENTION, Role.FOLDED))), answered=last.answered), proposed
    change = _Change(state, old, _Reading(case, gathered), proposed)
    return change.standing(), [section for section in proposed if change.is_open(section)]


@dataclass(frozen=True)
class _Reading:
    """What today's rules make of one state of the report, with each of its errors in turn."""

    case: Case
    gathered: Gathered

    @cached_property
    def signatures(self) -> set[str]:
        return {match.rule.id for case in self._cases for match in case.diagnosis.leaders}

    @cached_property
    def texts(self) -> dict[tuple[str, str], str]:
        """The text of each section that is proposed, by its name and subject."""
        found = (it for case in reversed(self._cases) for it in made_inert(propose(case, self.gathered)))
        return {(section.name, section.subject): section.text for section in found}

    @property
    def facts(self) -> tuple[object, ...]:
        report = self.case.judge.report
        versions = {package: version.number for package, version in report.versions.items()}
        return versions, report.system, report.error and report.error.text, fingerprint(self.case.report)

    @cached_property
    def _cases(self) -> list[Case]:
        return [*self.case.for_each_error()]


@dataclass(frozen=True)
class _Change:
    """What the reporter has changed since the last decision."""

    state: IssueState
    old: Reply
    now: _Reading
    proposed: Sequence[Section]

    def is_open(self, section: Section) -> bool:
        """Whether a proposed section has not been decided yet."""
        last, has_signature = self.state.last_marker, bool(self.now.case.diagnosis.leaders)
        stands = any(_key(section) == _key(it) for it in self._sections)
        if self.state.is_with_people:
            return False
        if section.references:
            has_link = any(it.references for it in self.old.sections)
            return self._is_chosen_again or (self._has_new_facts and not has_link)
        if section.role is Role.REQUEST and section.subject in last.answered:
            return False
        if section.role is Role.ROUTING:
            return not self._was_proposed(section)
        if section.is_projects_answer:
            return not (stands or self._was_proposed(section))
        is_news = self._has_new_facts and not self._was_proposed(section)
        if section.role is Role.REQUEST:  # only a new cause asks again, or asks for more
            # After an edit, the bot can't tell whether it was only chat that made the post read as a failure.
            is_after_chat = self.now.case.thread.follow_ups and not self._before
            is_too_late = has_signature or self.old.addresses_reporter or is_after_chat
            return self._has_new_signature or (is_news and not is_too_late)
        if section.role is Role.LABEL:  # the label follows the newest error, even one that was seen before
            has_changed_lead = self._signature not in (None, last.signature)
            had = self._before and self._before.case.diagnosis.category
            is_back = has_signature and had != section.subject
            return self._has_new_signature or has_changed_lead or is_back or is_news
        is_signatures = has_signature and section.name in (CAUSE, NOTE)
        return not stands and (self._has_new_signature or (is_news and not is_signatures))

    def standing(self) -> Standing:
        last, sections, signature = self.state.last_marker, self._sections, self._signature
        keeps_labels = signature == last.signature and (signature or not self._is_chosen_again)
        # After an edit, the sources propose again whatever label came after the signature's own.
        labels = last.section_labels[: 1 if self._is_chosen_again else None] if keeps_labels else ()
        answered = tuple(dict.fromkeys((*last.answered, *filter(self._is_answered, last.asks))))
        return Standing(Reply(tuple(sections), signature), labels, answered, self._is_chosen_again)

    @cached_property
    def _before(self) -> _Reading | None:
        """The report as it was at the last decision, or None if an edit has changed that text.

        Today's rules read both states, so a change to the rules or an upgrade makes no difference appear.
        """
        if not self.state.is_follow_up:
            return None
        case, count = self.now.case, self.state.last_marker.follow_ups
        own = tuple(it for it in case.thread.comments if it.author == case.thread.author)
        earlier = read_case(replace(case.thread, comments=own[:count]), case.rules, has_model=case.has_model)
        return _Reading(earlier, self.now.gathered)

    @property
    def _is_chosen_again(self) -> bool:
        return not (self._before or self.state.is_with_people)

    @cached_property
    def _has_new_facts(self) -> bool:
        if not (before := self._before):
            return True
        if self.state.is_with_maintainer:
            return False  # the reporter's comments are now for the maintainer
        gives = (self.now.case.gives(it) and not before.case.gives(it) for it in self.state.last_marker.asks)
        return before.facts != self.now.facts or any(gives)

    @cached_property
    def _has_new_signature(self) -> bool:
        last, leaders = self.state.last_marker, self.now.case.diagnosis.leaders
        if leaders[1:] and not self._before:  # the marker doesn't name signatures that tie
            return not self.old.addresses_reporter
        known = {*last.declined, *(it.subject for it in self.old.sections)}
        known |= self._before.signatures if self._before else {last.signature or ""}
        return any(match.rule.id not in known for match in leaders)

    @cached_property
    def _signature(self) -> str | None:
        """The signature that the remaining sections rest on."""
        last = self.state.last_marker.signature
        causes = (section.subject for section in self._sections if section.name == CAUSE)
        return next(causes, last if self._still_matches(last) else None)

    def _was_proposed(self, section: Section) -> bool:
        return bool(self._before and _key(section) in self._before.texts)

    @cached_property
    def _sections(self) -> list[Section]:
        """The comment's sections that remain.

        A folded cause leads again if its error is the newest once more, or if the leading cause has gone.
        """
        sections = [*filter(None, map(self._revised, self.old.sections))]
        winner = self.now.case.diagnosis.winner
        has_cause = any(it.name == CAUSE for it in sections)
        folded = [it for it in sections if it.name == EARLIER and it.subject]
        newest = [it for it in folded if self._has_new_facts and winner and it.subject == winner.rule.id]
        for back in newest or ([] if has_cause else folded[-1:]):
            sections = [folded_cause(it) if it.name == CAUSE else it for it in sections if it is not back]
            sections.append(back._replace(name=CAUSE, role=Role.ANSWER))
        return [it for it in sections if has_cause or it.role is not Role.MENTION]

    def _revised(self, section: Section) -> Section | None:
        """Returns a posted section as it should read now, or None if it goes."""
        case, key = self.now.case, (CAUSE, section.subject) if section.name == EARLIER else _key(section)
        if section.role is Role.REQUEST:  # it stays wherever a comment may be its answer
            stays = case.thread.follow_ups or self._still_matches(self.state.last_marker.signature)
            is_ticked = section.is_ticked or case.gives(section.subject)
            return section._replace(is_ticked=is_ticked) if stays else None
        if section.references:
            if self._before or not (close := self.now.gathered.close_issues):
                return section
            is_still_close = any(link.number in section.references for link in close.links)
            return section if self.state.is_with_people and is_still_close else None
        alternatives = (_key(it) for it in self.proposed if it.option and it.option.is_alternative)
        if self._is_chosen_again and _key(section) in alternatives:
            return None  # the model picks among them again
        if not (self._has_new_evidence(key) and (section.role in _ADVISING or key[0] == CAUSE)):
            return section
        if key in self.now.texts:
            return section._replace(text=self.now.texts[key])
        if key[0] == CAUSE and self._cannot_tell(section.subject):
            return section if self._before else _without_removed_values(section, case)
        return None

    def _has_new_evidence(self, key: tuple[str, str]) -> bool:
        """Whether there was an edit, or a comment has facts that make this section read differently."""
        if not self._before:
            return True
        return self._has_new_facts and self._before.texts.get(key) != self.now.texts.get(key)

    def _still_matches(self, signature: str | None) -> bool:
        """Whether the report still has this signature's evidence. That holds if there is no signature."""
        if not (signature and self._has_new_facts) or signature in self.now.signatures:
            return True
        return self._cannot_tell(signature) or bool(self._before and signature not in self._before.signatures)

    def _cannot_tell(self, signature: str) -> bool:
        """Whether the signature is no longer in use, ties with another, or may explain an unread error."""
        diagnosis, unread = self.now.case.diagnosis, self.now.case.report.later_errors[MOST_LATER_ERRORS:]
        return bool(diagnosis.is_contested or diagnosis.leaders[1:] or unread) or self._is_retired(signature)

    def _is_retired(self, signature: str) -> bool:
        return all(rule.id != signature for rule in self.now.case.rules.enabled)

    def _is_answered(self, name: str) -> bool:
        """Whether a request counts as answered. Any comment answers one that is not for a version."""
        last, case = self.state.last_marker, self.now.case
        if ":" in name and not self._before:
            return True  # the bot can't read the answer to a form's item, so any edit of the post counts
        added = [text for text in case.thread.follow_ups[last.follow_ups :] if text.strip()]
        if case.asks_for_version(name) and not (last.signature and self._is_retired(last.signature)):
            added = [text for text in added if _SOME_VERSION.search(text)]
        return bool(added) or case.gives(name)


def folded_cause(cause: Section) -> Section:
    return cause._replace(name=EARLIER, role=Role.FOLDED)


def _key(section: Section) -> tuple[str, str]:
    return section.name, section.subject


def _without_removed_values(section: Section, case: Case) -> Section:
    """For advice that can't be worded again: drops each paragraph that quotes what is gone."""
    whole = case.report.whole.text
    paragraphs = section.text.split("\n\n")
    kept = (it for it in paragraphs if all(value in whole for value in re.findall(r"`([^`\n]+)`", it)))
    return section._replace(text=as_paragraphs(*kept))
