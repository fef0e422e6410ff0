"""Holds a report against the repository's issue form, and asks for the form's items in the form's words."""

import re
from collections.abc import Iterator, Sequence

import pyromark

from bot.reply.quoting import as_text, code_span, without_backlinks
from bot.reply.section import Option, Role, Section
from bot.report import Passage, Report
from bot.report.layout import bare
from bot.rules.issue_forms import FormItem, IssueForm
from bot.rules.schema import Detail
from bot.sources.case import PROJECT, Case, Term

FORM = "form"  # the name in `ask` that stands for the form's items
MOST_ITEMS = 12  # that a model is offered
LONGEST_DESCRIPTION = 300

ITEM_OPTION = Option(
    "form",
    "The project's issue form asks for the items below. Which must the new issue's reporter be asked for?",
    "Pick one only if the issue reports a fault (not a question or a wish), lacks the item in substance, and "
    "a maintainer would have to ask for it before starting. Code that can't be run as it stands is no "
    "reproduction, unless simple steps are enough. A screenshot is not text, but pasted output that shows "
    "the error is a log. An item is given if it stands under any heading, or may be in `[…]`. Never pick "
    "the description of the fault if even the title says what happens. A blank item is often not needed: "
    'answer "none" if the fault can already be reproduced, or its cause is shown.',
    refusals=("none",),
    is_alternative=True,
)
_MODEL_ONLY = "only a model chooses it"
_SECOND = 'Is a second item of the form needed just as much? Usually the answer is "none".'

_FOR_BUGS = re.compile(r"\b(?:bugs?|problems?|crash|errors?|unexpected|broken)\b|错误|缺陷|问题反馈")
_FOR_OTHER_THINGS = re.compile(r"\b(?:feature|request|docs?|documentation|question|proposal|rfc)\b")
_IN_ANY_NAME = {"report", "issue", "a", "an", "the", "in", "for", "with", "and"}
_URL = r"https?://[\w.-]+\.\w+(?:/[^\s<>`\[\]]*)?"


def with_form_items(case: Case, built_in: Sequence[Section]) -> Iterator[Section]:
    """Adds the form's items to the requests. An item that asks for the same as a request takes its place."""
    others = {request.subject: request for request in built_in}
    items = _requests(case, others) if case.has_model or case.is_unexplained_failure else {}
    yield from (it for it in items.values() if case.has_model or it.subject in others or not it.withheld)
    if case.has_model and len(items) > 1:  # a question has one answer, so a second pick needs its own
        yield from map(_as_second_pick, items.values())
    yield from (request for request in built_in if request.subject not in items)


def form_used(report: Report, forms: Sequence[IssueForm]) -> IssueForm | None:
    """Returns the form of which the post has the most headings, provided that it has half of them."""
    lines = (line for line in report.lines if line.number and line.zone in ("label", "prose", "template"))
    found = {bare(part) for line in lines for part in (line.text, line.text.partition(":")[0])}
    fitting = [form for form in forms if 0 < len(form.headings) <= 2 * len(form.headings & found)]
    ranked = _likeliest_first(fitting, report)  # forms may have the same headings
    return max(ranked, key=lambda form: (len(form.headings & found), -len(form.headings)), default=None)


def bug_form(report: Report, forms: Sequence[IssueForm]) -> IssueForm | None:
    for_bugs = [form for form in forms if _FOR_BUGS.search(bare(f"{form.name} {form.about}"))]
    return next((it for it in _likeliest_first(for_bugs, report) if not _is_for_other_things(it)), None)


def _likeliest_first(forms: list[IssueForm], report: Report) -> list[IssueForm]:
    """Of several forms, as for an app and its SDK, the post may name one. If not, the plainest name wins."""
    if not forms[1:]:
        return forms
    text = f"{report.title.text}\n{report.prose.text}".lower()

    def fit(form: IssueForm) -> tuple[int, bool, int]:
        subject = {*_FOR_BUGS.sub("", bare(form.name)).split()} - _IN_ANY_NAME
        named = sum(bool(re.search(rf"\b{word}\b", text)) for word in subject if word[2:])
        return named, "bug" in form.name.lower(), -len(subject)

    return sorted(forms, key=fit, reverse=True)


def _is_for_other_things(form: IssueForm) -> bool:
    name = bare(form.name)
    return bool(_FOR_OTHER_THINGS.search(name)) and "bug" not in name


def _requests(case: Case, built_in: dict[str, Section]) -> dict[str, Section]:
    """Returns a request for each item, by its subject.

    An item that asks for a missing detail has that detail as its subject, so follow-ups can see it answered.
    """
    forms = case.rules.forms
    form = used = form_used(case.report, forms) if forms else None
    if forms and (not used or _is_for_other_things(used)):
        # With no form to go by, a model tells a fault from a question better than the terms do.
        form = bug_form(case.report, forms) if not used or Term.FAILURE_REPORT in case.terms else None
    own = form.items[:MOST_ITEMS] if form else ()
    items = {_short_name(item): item for item in (*own, *_implied_items(own, case))}
    requests: dict[str, Section] = {}
    for answer, item in items.items():
        details = [*_details_asked_by(item, case, built_in)]
        missing = (name for name in details if name not in requests and not case.gives(name))
        subject = next(missing, f"{FORM}:{answer}")
        withheld = built_in[subject].withheld if subject in built_in else _MODEL_ONLY
        if subject == "reproduction" and form is used and item in own and case.is_unexplained_failure:
            withheld = ""  # the reporter left the item blank, and shows no code, command or steps elsewhere
        text = _wording(item, case, is_in_picture="error" in details and case.report.has_picture)
        text = text if item in own else item.description
        detail = case.rules.details.get(subject)
        if subject in built_in and detail and detail.command and "`" not in item.description:
            text = built_in[subject].text  # it says what to run, and the form doesn't
        option = ITEM_OPTION._replace(answer=answer, meaning=" ".join(item.description.split())[:160])
        if answer not in ("", *option.refusals):
            request = Section("requests", Role.REQUEST, text, subject)
            requests[subject] = request._replace(withheld=withheld, option=option)
    return requests


def _implied_items(items: Sequence[FormItem], case: Case) -> Iterator[FormItem]:
    """Some forms have one field for everything, and ask for code and errors only in its description."""
    for name in filter(case.rules.settings.ask.__contains__, ("reproduction", "error")):
        detail = case.rules.details[name]
        has_field = any(_asks_for(detail, bare(item.label)) for item in items)
        if not has_field and any(_asks_for(detail, item.description[:1000]) for item in items):
            yield FormItem(name, detail.ask)


def _asks_for(detail: Detail, text: str) -> bool:
    return any(next(pattern.find(Passage([(0, text)])), None) for pattern in detail.form_labels)


def _short_name(item: FormItem) -> str:
    """Returns the answer by which a model picks the item. The request repeats it, so it is cut by bytes."""
    return bare(item.label).encode()[:40].decode(errors="ignore").strip()


def _details_asked_by(item: FormItem, case: Case, built_in: dict[str, Section]) -> Iterator[str]:
    """Yields each detail whose `form-labels` match the item's label, and each request that it names."""
    label, details = bare(item.label), case.rules.details
    for name, detail in details.items():
        if _asks_for(detail, label):
            yield (case.report.project.main_package or name) if name == PROJECT else name
    for name in built_in:
        aliases = details[name].packages if name in details else ()
        if any(f" {bare(alias)} " in f" {label} " for alias in (name, *aliases)):
            yield name


def _wording(item: FormItem, case: Case, *, is_in_picture: bool) -> str:
    label = _opening(f"# {item.label}").rstrip(":： ")
    description = without_backlinks(_opening(item.description), case.thread.repository)
    # One that ends in a colon leads up to a list or a sample, which is left out.
    is_short = 0 < len(description) <= LONGEST_DESCRIPTION and not description.endswith((":", "："))
    return f"**{label}**{', as text' * is_in_picture}{f': {description}' * is_short}"


def _as_second_pick(request: Section) -> Section:
    assert request.option
    option = request.option._replace(key="form, second item", question=_SECOND, meaning="")
    return request._replace(withheld=_MODEL_ONLY, option=option)


def _opening(markdown: str) -> str:
    """Rewrites the first paragraph, and a command that it leads up to, as one line that notifies nobody.

    Only words, code and absolute links are kept, so nothing can reach beyond the request's own line.
    """
    pieces: list[str] = []
    link = ""
    events = iter(pyromark.events(markdown))
    for event in events:
        match event:
            case {"Text": str(text)}:
                pieces.append(_escaped(text))
            case {"Code": str(code)}:
                pieces.append(code_span(code, len(markdown)))
            case {"Start": {"Link": {"dest_url": str(url)}}} if re.fullmatch(_URL, url):
                pieces.append("[")
                link = f"](<{url}>)" if "(" in url or ")" in url else f"]({url})"
            case {"End": "Link"}:
                pieces.append(link)
                link = ""
            case "SoftBreak" | "HardBreak" | {"InlineHtml": "<br>" | "<br/>" | "<br />"}:
                pieces.append(" ")
            case {"End": "Paragraph"} | {"Start": "HtmlBlock" | {"List": _} | {"CodeBlock": _}}:
                break
    line = " ".join("".join(pieces).split())
    match line.endswith((":", "：")), next(events, None), next(events, None):
        case True, {"Start": {"CodeBlock": _}}, {"Text": str(command)} if "\n" not in command.strip():
            return f"{line} {code_span(command, len(markdown))}"
    return line


def _escaped(text: str) -> str:
    """A web address is left as it is, so that it stays a link."""
    return "".join(part if at % 2 else as_text(part) for at, part in enumerate(re.split(f"({_URL})", text)))
