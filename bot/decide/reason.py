"""Why the bot spoke or stayed quiet."""

from enum import Enum, unique


@unique
class Reason(Enum):
    """Each value is the wording that logs and pages show. The plan's detail fills `{}`, or else follows.

    None names config.yaml: the repository's may be config.yml, and a second one would silence the bot.
    """

    # The issue is not analysed.
    OLD = "the issue is old: the bot didn't see it opened"
    SEEN_IN_SHADOW_MODE = "the issue is old: it was seen in shadow mode"
    CLOSED = "the issue is closed or locked"
    BROKEN_CONFIG = "the config is broken: {}"
    FOLDER_TOO_LARGE = ".github/ml-triage holds more than the limit of {}"
    THREAD_TOO_LONG = "the thread is over the limit of {}"
    PATTERN_TOO_SLOW = "a pattern ran out of time: {}"
    TOO_SLOW = "reading it took too long; the limit is {} s"
    TOO_MUCH_MEMORY = "reading it took too much memory; the limit is {} MiB"

    # The rows of the first reply.
    SKIPPED = "the config skips this author or label"
    PROPOSAL = "a proposal, a task or an announcement"
    BY_MAINTAINER_OR_BOT = "filed by a maintainer or a bot"
    MAINTAINER_REPLIED = "a maintainer has replied"
    NAMES_ITS_FIX = "it names its own fix"
    ABOUT_THE_PROJECT = "it is about the project's own tests or documents"
    MATCHES = "matches {}"
    ADVICE_WITHHELD = "the advice is withheld for {}"
    ONLY_LABELS = "{} only gives its label: it names no cause and nothing is missing that is worth asking for"
    MODE_IS_LABELS = "the mode is `labels`, so there is no comment; it would have had one, since: {}"
    TIE_IN_CATEGORY = "signatures of one category tie, so no cause is named"
    TIE_ACROSS_CATEGORIES = "signatures of different categories tie"
    SWITCHED_OFF = "its signature is switched off in the config"
    RULED_OUT = "an `unless` rules out {}"
    FOUND = "{}"  # in the words of the source whose section leads the reply
    NO_FAILURE = "no signature matches, and the bot found no error in it to ask about"
    NOT_A_FAILURE_REPORT = (
        "no signature matches its error, and the bot can't be sure that a request would help"
    )
    EXPLAINS_ITSELF = "no signature matches, and nothing is asked, since {}"
    INCOMPLETE = "no signature matches, and the report lacks something"
    COMPLETE = "no signature matches, and nothing is missing that is worth asking for"

    # The rows of a follow-up.
    WITHDRAWING = "a maintainer withdrew the diagnosis"
    WITHDRAWN = "a maintainer has withdrawn the diagnosis"
    UNCHANGED = "the report hasn't changed"
    DECIDED_BEFORE = "the reporter's new text brings nothing new to say, so the bot only keeps its reply true"
    OVERRULED = "a person has overruled the comment"
    LABELS_ONLY = "the mode is `labels`, so the comment stands"
    COMMENT_TOO_LONG = "the reply would be longer than the limit of {} characters"
    COMMENT_FOUND = "the bot found its comment there, written before a fault or a transfer"

    def explain(self, detail: str = "") -> str:
        return self.value.format(detail) if "{}" in self.value or not detail else f"{self.value}; {detail}"


class Undecided(Exception):
    """A limit was reached, or config.yaml is broken. The bot then stays quiet, and never guesses."""

    def __init__(self, reason: Reason, detail: str = "") -> None:
        super().__init__(reason, detail)  # so that it can be pickled, to leave a worker
        self.reason = reason
        self.detail = detail

    def __str__(self) -> str:
        return self.reason.explain(self.detail)
