"""An issue's state: its thread, where the bot left off, and what people have done since."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from bot.choose.choices import Choices
from bot.reply.commands import Command
from bot.reply.comment import Reply
from bot.reply.marker import Marker, StoredMarker, digest
from bot.thread import Thread

_NO_MARKER, _NO_REPLY = Marker(), Reply()


@dataclass(frozen=True)
class CommandComment:
    """A comment that holds a command, by someone who is allowed to give it."""

    command: Command
    id: int


@dataclass(frozen=True, kw_only=True)
class ShadowState:
    """What the bot would have written by now if it were not in shadow mode. It is stored, like a marker."""

    v: Literal[1] = 1
    reason: str
    marker: StoredMarker  # has the labels
    comment: str | None = None


@dataclass(frozen=True)
class LabelHistory:
    """Who has added or removed which label. Names are in lower case, since GitHub ignores case."""

    present: frozenset[str] = frozenset()
    added_by_bot: frozenset[str] = frozenset()  # and not taken off by it since
    touched_by_others: frozenset[str] = frozenset()
    removed_by_people: frozenset[str] = frozenset()  # of the bot's, and not put back
    renamed: dict[str, str] = field(default_factory=dict)  # old names to new; the sets above hold both

    def names_of(self, names: Iterable[str]) -> set[str]:
        """Returns these names, with the present name of each label that has been renamed."""
        lower = {name.lower() for name in names}
        return lower | {self.renamed[name] for name in lower if name in self.renamed}

    def may_add(self, name: str) -> bool:
        return name.lower() not in self.present | self.added_by_bot | self.touched_by_others

    def may_remove(self, name: str) -> bool:
        return name.lower() in self.added_by_bot - self.touched_by_others


@dataclass(frozen=True)
class IssueState:
    """With only a thread, this is an open issue that the bot has not answered yet."""

    thread: Thread  # without the bot's comment, and without commands
    marker: Marker | None = None  # None until the bot's first decision
    comment: str | None = None  # the bot's, if it stands as the bot left it
    comment_id: int | None = None
    own_text: str = ""  # the bot's comment as it is now, whoever edited it
    command_comment: CommandComment | None = None
    answer_id: int | None = None  # the comment that is marked as the thread's answer
    is_answer_new: bool = False  # the event is that comment's
    is_just_opened: bool = False  # the event is the issue's opening
    is_old: bool = False  # the bot didn't see it opened, has never written there, and was given no command
    is_open: bool = True  # neither closed nor locked
    is_too_long: bool = False  # the thread is over a limit, so it lacks its comments
    is_overruled: bool = False  # a person deleted, hid or edited the bot's comment
    labels: LabelHistory = field(default_factory=LabelHistory)
    shadow: ShadowState | None = None
    has_model: bool = False  # the operator has set a model
    choices: Choices | None = None  # its last answer, which may be about an earlier state of the report

    @property
    def last_marker(self) -> Marker:
        return self.marker or _NO_MARKER

    @property
    def command(self) -> Command | None:
        """The command to obey. One that was already obeyed, or is older than the last one, doesn't count."""
        given = self.command_comment
        return given.command if given and given.id > self.last_marker.command else None

    @property
    def last_reply(self) -> Reply:
        return Reply.restore(self.comment, self.last_marker) if self.comment else _NO_REPLY

    @property
    def is_follow_up(self) -> bool:
        """Since the last decision, the reporter has only added comments, and nobody has given a command."""
        thread, last = self.thread, self.last_marker
        if self.command or not thread.follow_ups[last.follow_ups :]:
            return False
        return digest(thread.title, thread.body, *thread.follow_ups[: last.follow_ups]) == last.report

    @property
    def is_invited(self) -> bool:
        """Whether a maintainer has asked for a reply, or the bot is already talking to the reporter."""
        has_spoken = (self.comment or self.is_overruled) and not self.last_marker.only_notifies
        return bool(self.command or has_spoken)

    @property
    def is_with_maintainer(self) -> bool:
        """Whether a maintainer has joined an issue that the bot has decided, and given it no command."""
        return bool(self.marker and self.thread.has_maintainer_reply and not self.command)

    @property
    def is_with_people(self) -> bool:
        """Whether a person has taken over, so that the bot chooses nothing new."""
        return self.is_with_maintainer or self.is_overruled

    @cached_property
    def report_digest(self) -> str:
        """A digest of all that the reporter has written."""
        return digest(self.thread.title, self.thread.body, *self.thread.follow_ups)

    @property
    def asked_about(self) -> str:
        """A digest of the report and the last command. The model is asked once for each such digest."""
        given = self.command_comment if self.command is Command.AGAIN else None
        return digest(self.report_digest, str(given.id if given else self.last_marker.command))

    @property
    def current_choices(self) -> Choices | None:
        """The model's last answer, unless it is about an earlier state of the report."""
        return self.choices if self.choices and self.choices.asked_about == self.asked_about else None
