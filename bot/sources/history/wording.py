"""Words the links to earlier issues. No sentence calls the new issue a duplicate, or fixed."""

import re
from collections.abc import Iterator, Sequence

from bot.history.links import Fix, Link
from bot.reply.inert import marked_span
from bot.reply.quoting import code_span
from bot.reply.section import Role, Section
from bot.sources.history.comments import SOURCE, Pointer
from bot.sources.history.excerpt import quote
from bot.sources.version import ProjectVersion
from bot.thread import State


def word_links(links: Sequence[Link], version: ProjectVersion, pointer: Pointer | None) -> Iterator[Section]:
    """The issue with a marked answer or another comment to point to leads, and the others share one list."""
    leading = next((link for link in links if link.answer), pointer.link if pointer else None)
    if leading and leading.answer:
        section = Section("answer", Role.ANSWER, _answer(leading), references=(leading.number,))
        yield section._replace(comment_date=leading.answer.created_at)
    elif pointer:
        link, comment = pointer.link, pointer.comment
        section = Section(
            "fix", Role.LINK, _pointing(pointer, version), comment.id, references=(link.number,)
        )
        yield section._replace(comment_date=comment.created_at, picked=pointer.is_picked, source=SOURCE)
    if others := [link for link in links if link is not leading]:
        yield Section("seen", Role.LINK, _seen(others, version), references=tuple(it.number for it in others))


def links_in(section: Section) -> Iterator[Link]:
    """Reads a posted section's links back, so that wording them again changes only their endings."""
    for number in section.references:
        claim = re.search(rf"same error appears in #{number}\.|#{number}\n.*has the same error", section.text)
        yield Link(number, has_same_error=bool(claim), is_posted=True, may_point_to=section.subject)


def before_quote(number: int) -> str:
    """Returns the end of the line that introduces a quote from that issue, to search stored comments by."""
    return f" in #{number}:**"


def without_quote(comment: str, number: int | None = None) -> str:
    """Takes out the answer that the comment quotes from that issue, or from any."""
    lead = rf"^(\*\*A maintainer \[answered\].* in #{number or '[0-9]+'}:\*\*\n)(?:\n>.*)+"
    return re.sub(lead, r"\1\n> *The quote is not kept here.*", comment, flags=re.MULTILINE)


def _answer(link: Link) -> str:
    assert link.answer
    subject = "the same error" if link.has_same_error else "a similar issue"
    lead = f"**A maintainer [answered]({link.answer.url}) {subject} in #{link.number}"
    quoted = quote(link.answer.text)
    return f"{lead}:**\n\n{quoted}" if quoted else f"{lead}.**"


def _pointing(pointer: Pointer, version: ProjectVersion) -> str:
    link, comment = pointer.link, pointer.comment
    if (ending := _ending(link, version, subject="which")) and not link.fix:
        lead = f"**This looks like #{link.number},** {ending[0]}"
    else:
        lead = " ".join([f"**This looks like #{link.number}.**", *_ending(link, version)])
    # A file of issues may give a comment no address.
    name = (
        f"[This comment there]({comment.url})" if comment.url else f"Its comment of {comment.created_at:%F}"
    )
    return f"{lead} {name} {pointer.claim}."


def _seen(links: Sequence[Link], version: ProjectVersion) -> str:
    match links:
        case [link] if link.has_same_error:
            return " ".join([f"The same error appears in #{link.number}.", *_ending(link, version)])
    # GitHub shows the title of an issue that a list refers to, so no stranger's words have to be quoted:
    # https://docs.github.com/get-started/writing-on-github/working-with-advanced-formatting/autolinked-references-and-urls
    heading = "These earlier issues may be related:" if links[1:] else "This earlier issue may be related:"
    return "\n".join([f"**{heading}**", *(_item(link, version) for link in links)])


def _item(link: Link, version: ProjectVersion) -> str:
    sentences = ["That issue has the same error."] if link.has_same_error else []
    sentences += _ending(link, version, subject="It" if sentences else "That issue")
    return f"- #{link.number}" + (f"\n  {' '.join(sentences)}" if sentences else "")


def _ending(link: Link, version: ProjectVersion, subject: str = "That issue") -> list[str]:
    match link.state:
        case State.OPEN:
            return [f"{subject} is still open."]
        case State.NOT_PLANNED:
            return [f"{subject} was closed as not planned."]
        case State.DUPLICATE:
            return [f"{subject} was closed as a duplicate{f' of #{link.original}' if link.original else ''}."]
        case State.COMPLETED if link.fix and link.fix.release:
            release = code_span(link.fix.release)
            closed = f"{subject} was closed by {link.fix.reference}, which is in {release}."
            return [closed, *_against_version(link.fix, version)]
        case State.COMPLETED:
            return [f"{subject} was closed by {link.fix.reference}." if link.fix else f"{subject} is closed."]
    return []


def _against_version(fix: Fix, version: ProjectVersion) -> list[str]:
    """A lower number proves nothing, since a patch of an older branch may have the fix as a cherry-pick."""
    if version.is_release(fix.release):
        return ["You have that release, so yours may be another problem or a regression."]
    own = [it for it in version.of_the_package(fix.releases) if version.is_release(it.tag)]
    if own and own[-1].published_at < fix.merged_at and version.is_older_than(fix.release):
        return [f"Your {marked_span(version.number)} was released before that change, so upgrading may help."]
    return []
