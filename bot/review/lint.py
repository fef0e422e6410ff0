"""Runs each signature's and topic's examples through the real reader, against the whole pack."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache, partial

from bot.choose.choices import Choices
from bot.choose.question import Ask, Question
from bot.decide.phases import dry_run
from bot.decide.plan import Plan
from bot.reply.comment import LONGEST_COMMENT, as_paragraphs
from bot.reply.inert import is_inert, marked_span
from bot.reply.section import CAUSE
from bot.report.passage import fold
from bot.review.reading import check_reading
from bot.rules import Judge, Problem, Rule, Rules, TopicRule, placeholders
from bot.rules.diagnosis import LossReason, find_topics
from bot.rules.patterns import SlowPattern
from bot.rules.schema import Example, Matcher, Settings
from bot.rules.values import Values
from bot.thread import Thread

LONGEST_ADVICE = LONGEST_COMMENT - 5000  # the rest is for requests and links


def lint(rules: Rules, *, built_in: bool, ask: Ask | None = None) -> list[Problem]:
    """Returns the problems in the built-in pack's files if `built_in`, or else in the repository's own.

    `ask` puts the standing answers' examples to a model. Without it, they only have to be offered.
    """
    problems = list(rules.problems)
    # A signature that is switched off, or muted by the mode, still has to be right.
    disabled = frozenset(rules.settings.disable)

    @cache
    def without(names: frozenset[str]) -> Rules:
        return replace(rules, settings=Settings(package=rules.settings.package, disable=tuple(names)))

    for rule in rules.signatures.values():
        if rule.is_built_in == built_in:
            problems += _check_advice(rule)
            judged_by = without(disabled - {rule.id, rule.category})
            problems += _check_examples(rule, rule.signature, partial(_signature_fault, rule, judged_by, ask))
    for topic in rules.topics.values():
        if topic.is_built_in == built_in:
            problems += _check_examples(topic, topic.topic, partial(_topic_fault, topic, rules))
    for file in rules.formats.files:
        if file.is_built_in == built_in:
            problems += check_reading(file, rules)
    return list(dict.fromkeys(problems))


def try_example(rule: Rule, rules: Rules, example: Example | None = None) -> Plan:
    """Tries the first example by default. A standing answer is picked wherever it is offered."""

    def pick_it(question: Question) -> Choices:
        return Choices(picks={item.key: rule.id for item in question.items.values() if rule.id in item.picks})

    example = example or next(iter(rule.signature.must_match.values()), Example())
    thread = Thread(example.title, example.body)
    if not rule.signature.applies_to:
        return dry_run(thread, rules)
    with_model = replace(rules, settings=rules.settings.model_copy(update={"model": True}))
    return dry_run(thread, with_model, ask=pick_it)


def worded_reply(plan: Plan) -> str:
    """The comment as it is worded where the advice is chosen, whether or not this plan chose it."""
    cause = next((section for section in plan.withheld if section.name == CAUSE), None)
    return as_paragraphs(cause.text if cause else "", plan.comment or "")


def _check_advice(rule: Rule) -> Iterator[Problem]:
    """Checks the advice with every paragraph shown, and the longest value in each placeholder."""
    signature = rule.signature
    value = marked_span("x" * 200)

    def stand_in(name: str) -> str:
        return value if Values.is_from_reporter(name) else name

    advice = as_paragraphs(*(placeholders.fill(part.say, stand_in) or "" for part in signature.advice))
    if not is_inert(advice):
        message = "a reporter's value stands in HTML, where it would not stay text"
        yield rule.document.problem(("advice",), f"{message}; put a blank line before it")
    length = len(signature.title + advice) + sum(len(link.url + link.text) for link in signature.fix)
    if length > LONGEST_ADVICE:
        message = f"the reply could reach {length:,} characters, and the limit is {LONGEST_ADVICE:,}"
        yield rule.document.problem(("advice",), message)


def _check_examples(
    rule: Rule | TopicRule, matcher: Matcher, fault: Callable[[Example, bool], str | None]
) -> Iterator[Problem]:
    """`fault` is given an example and whether it must match, and says what goes wrong with it."""
    if rule.is_built_in and not matcher.must_not_match:
        yield rule.document.problem((), "`must-not-match` is required in the built-in pack")
    for key, examples in (("must-match", matcher.must_match), ("must-not-match", matcher.must_not_match)):
        for index, (name, example) in enumerate(examples.items()):
            try:
                message = fault(example, key == "must-match")
                slips = list(_lacking_slashes(matcher, example)) if message else []
            except SlowPattern as slow:
                place = slow.args[0]
                is_here = place.file == rule.document.file
                where = f"line {place.line}" if is_here else f"{place.file}:{place.line}"
                message, slips = f"ran out of time: the pattern at {where} backtracks too much", []
            yield from slips
            if message and not slips:
                label = f"{key} `{name}`" if len(examples) > 1 else key
                yield rule.document.problem((key, name, index), f"{label} {message}")


def _lacking_slashes(matcher: Matcher, example: Example) -> Iterator[Problem]:
    """The patterns that would be found in the example only if they were read as regular expressions."""
    text = f"{example.title}\n{example.body}"
    for condition in (*matcher.when, *matcher.unless):
        for _, pattern in condition.patterns():
            meant = pattern.with_both_slashes()
            if meant and any(meant.find_unscreened(text)) and not any(pattern.find_unscreened(text)):
                yield pattern.lacks_a_slash()


def _topic_fault(rule: TopicRule, rules: Rules, example: Example, must_match: bool) -> str | None:
    judge = Judge(rules.read(example.title, (example.body,)), rules)
    if bool(find_topics(judge, [rule.name])) == must_match:
        return None
    return "does not match" if must_match else "matches"


def _signature_fault(
    rule: Rule, rules: Rules, ask: Ask | None, example: Example, must_match: bool
) -> str | None:
    plan = try_example(rule, rules, example)
    if not rule.signature.applies_to:
        return _fails_to_win(rule, example, plan) if must_match else _matches(rule, plan)
    if plan.signature != rule.id:
        why = f"{plan.signature} wins, or " if plan.signature else ""
        return f"is not offered to the model: {why}`when` or `unless` rules it out" if must_match else None
    if ask and not (judged := dry_run(Thread(example.title, example.body), rules, ask=ask)).model_failure:
        if must_match and judged.signature != rule.id:
            return f"does not match: the model picks {judged.signature or 'no answer'}"
        if not must_match and judged.signature == rule.id:
            return "matches: the model picks it"
    return _fails_to_win(rule, example, plan) if must_match else None


def _fails_to_win(rule: Rule, example: Example, plan: Plan) -> str | None:
    assert plan.analysis
    leaders, losers, error = plan.analysis.leaders, plan.analysis.losers, plan.analysis.error
    if rule.id in losers:
        return f"matches, but loses{f' to {leaders[0]}' if leaders else ''}: {losers[rule.id]}"
    if rule.id not in leaders:
        seen = f"the error was read as `{error.text[:120]}`" if error else "no error was found in it"
        return f"does not match; {seen}"
    if rivals := [other for other in leaders if other != rule.id]:
        return f"ties with {', '.join(rivals)}; use `supersedes` or `unless`"
    comment = fold(worded_reply(plan))
    unsaid = [words for words in example.says if fold(words) not in comment]
    return f"gets a reply that doesn't say `{unsaid[0]}`" if unsaid else None


def _matches(rule: Rule, plan: Plan) -> str | None:
    assert plan.analysis
    loss = plan.analysis.losers.get(rule.id)
    # A harmless-line or fallback signature is meant to match widely, so it fails only if it wins.
    names_a_cause = rule.signature.kind != "harmless" and rule.signature.advice
    gives_way = LossReason.SUPERSEDED, LossReason.RULED_OUT
    would_answer = names_a_cause and loss and loss.reason not in gives_way
    return "matches" if rule.id in plan.analysis.leaders or would_answer else None
