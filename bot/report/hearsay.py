"""Tells what happened to the reporter from what they deny, suppose, propose or have only heard of."""

import re

from bot.report.patterns import LazyPattern, one_of

# "It doesn't even seem to hang": a negation, then only words that carry it on to the phrase.
_NEGATION = (
    r"n['’]t|\b(?:no|not|cannot|never|nor|(?:do|does|did|is|wo|ca)nt)|没有|不会|不是"
    r"|\b(?:without|avoid\w*|prevent\w*|instead of|rather than)"
)
_CARRIER = (
    "a|an|any|the|to|be|been|longer|more|even|ever|always|really|actually|typically|usually|seems?|appears?"
    "|get|gets|getting|got|go|hit|see|have|run|running|into|causes?|encounter|about|due|gpu|cuda|possible|usual"
)
_OPENING = r"""(?: ["`]?(?:(?-i:[A-Z]{3,4}) (?:backend )?)?)?"""  # of a quoted message, such as "CUDA …
_DENIAL = re.compile(rf"(?:{_NEGATION})(?: (?:{_CARRIER})\b)*+{_OPENING}$", re.IGNORECASE)

_MEETS = one_of(
    r"get(?:s|ting)?|got|see(?:s|n|ing)?|saw|hit(?:s|ting)?|encounter\w*|r[au]n(?:s|ning)? into|ha(?:ve|s|d)",
    r"(?:rais|throw|show|print|report|return|giv|fail|crash|caus|trigger|say|warn|log)\w*(?: with| about)?",
)
_LEAD = one_of(
    # A denial
    rf"(?:(?:do|does|did|have|has|am|is|are|['’]m)(?: not|n['’]?t)|no longer|never)(?: even| ever)? {_MEETS}",
    r"(?:is|was|['’]s)(?: not|n['’]t)(?: about| related to| the same as)?",
    r"there (?:is|was|are) no|(?:^|(?<=\. ))no(?= \W?(?-i:[A-Z]))|unrelated to|unlike",
    # A precaution or a supposition
    r"(?<!how to )(?<!can I )(?<!do I )(?:avoid|prevent)(?:s|ing)?|in case of|guard against",
    r"(?:if|when|in case) (?:you|users?|people|someone|anyone|they) (?:ever )?(?:get|see|hit|encounter)s?",
    rf"(?:should|would|might|could|may) (?:\w+ )?{_MEETS}",
    r"(?:will|would) (?:I|we|it) (?:get|see|hit|run into)",
    # A proposal
    r"(?:catch|intercept|document|explain|handle|detect|reword|translate)(?<!please explain)(?<!you explain)",
    r"(?:entry|section|note|hint|faq|page|docs?) (?:on|for|about)",
    # The past, or someone else's word
    rf"used to {_MEETS}|(?:I|we)(?:['’]ve| have)? (?:already )?(?:fixed|solved|resolved|got past)",
    r"mentions|(?:read|heard) (?:about|of)",
    after=r"\b",
)
_FILLER = r"(?: (?:an?|any|the|this|that|usual|known|common|errors?|exceptions?|messages?|like|such as)\b)*"
# The words that gave an error away may stand in its middle, after a capital, a path or a quotation mark.
_OPENS = r"""(?:["'`“*\[(/>]|(?-i:[A-Z])|module |\S+[:(/])"""
_SAME_CLAUSE = r"(?:(?!\b(?:and then|I)\b|, but\b).){0,200}"
_BEFORE = LazyPattern(
    rf"{_LEAD}{_FILLER}(?::? +{_OPENS}{_SAME_CLAUSE})?:? *$",
    r"(?:没有|不会|不再|并未|避免|防止|捕获|如果(?=遇|出))再?(?:出现|遇到|报错?)?[ -~“：]{0,200}$",
    ignore_case=True,
)
_AFTER = LazyPattern(
    r"""["'`”)] (?:\w+ )?(?:is|was|has been) (?:now |already )?(?:gone|fixed|solved)""",
    r"""["'`”)] (?:\w+ )?(?:went away|no longer \w+s\b)""",
    r"""["'`”)],? (?:but|and) [^.]{0,60}(?<!n't )(?<!not )(?<!nothing )(?:fixed|solved) (?:it|that)\b""",
    r"已经?解决了?[。，]",
)

# "After installing that, I get …": one error is behind the reporter, and the next one follows.
_MOVES_ON = LazyPattern(
    r"\b(?:after|once) (?:I |we )?(?:had )?(?:fix|solv|resolv|(?:re)?install|add|set|patch|correct|download|"
    r"(?:running |doing )?`?(?:pip3?|conda|apt|uv)\b|(?:do|did)\w* (?:that|this|so)\b)"
    rf".{{0,160}}?\b(?:I|we|it)(?: now| then)? (?:{_MEETS}|stop\w*)\b",
    r"\b(?:fixed|solved|resolved|g[eo]t (?:me )?(?:past|rid of)|worked around) (?:that|this|it)\b",
    r"\b(?:that|this|it)(?: one| error)? (?:went away|(?:is|was) (?:gone|fixed|solved))",
    rf"\bnow,? (?:I|we|it)(?:['’]m| am)? (?:{_MEETS}|stop\w*)\b|\b(?:but|and) now\b",
    r"(?:解决|装|改|添加)[^。]{0,30}后[^。]{0,20}(?:又|新的|另一)|现在又?(?:报|出现|变成)",
    ignore_case=True,
)
# The reporter tried something that didn't help, so the first error still stands.
_ATTEMPT = LazyPattern(
    r"\b(?:tr(?:y|ied|ying)|attempt\w*|if I|still|same|again|workaround|(?:up|down)grad\w*)\b",
    r"(?:\bno(?:t|ne|thing)|n['’]t)(?: \w+){0,3} (?:fix|solv|resolv|help)|尝试|还是|仍然",
    ignore_case=True,
)


def is_denied(before: str) -> bool:
    """Whether the words before a phrase deny it."""
    return _DENIAL.search(before) is not None


def is_hearsay(sentence: str, at: int) -> bool:
    """Whether a sentence speaks of the error at this offset without its having happened."""
    return bool(_BEFORE.search(sentence[max(0, at - 260) : at]) or _AFTER.search(sentence[at : at + 400]))


def moves_on(text: str) -> int:
    """Returns the offset at which the reporter turns from a solved error to the next one, or 0."""
    found = _MOVES_ON.search(text)
    return found.end() if found and not _ATTEMPT.search(text) else 0
