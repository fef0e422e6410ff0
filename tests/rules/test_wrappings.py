"""A known message keeps its category however it is pasted, and loses it where it didn't happen."""

import json
import re
from functools import cache

import pytest

from tests.authoring import ask, pack

_NAME = re.compile(r"([\w.]+(?:Error|Exception)): (.+)")
TRACEBACK = 'Traceback (most recent call last):\n  File "fit.py", line 8, in main\n    fit()\n'


def unnamed(error):
    return named[2] if (named := _NAME.fullmatch(error)) else error


def type_of(error):
    return named[1] if (named := _NAME.fullmatch(error)) else "RuntimeError"


def as_fields(error):
    fields = f"- **Exception Type:** {type_of(error)}\n- **Exception Message:** {unnamed(error)}"
    return f"# Error Report\n## Error Details\n- **Node Type:** Sampler\n{fields}\n## Stack Trace\n"


BODIES = {
    "fenced": "```\n{}\n```".format,
    "bare": "{}".format,
    "inline code": "`{}`".format,
    "quoted": "It stops.\n\n> {}".format,
    "in quotation marks": '"{}"'.format,
    "bold": "**{}**".format,
    "heading": "### {}".format,
    "list item": "- Step: start it\n- Result: {}".format,
    "table cell": "| Step | Result |\n|---|---|\n| start | {} |".format,
    "html": "<details><summary>Log</summary><pre><code>{}</code></pre></details>".format,
    "form": "### What happened?\n\n{}\n\n### Logs\n\n_No response_".format,
    "english": "When I start the demo I get {} and then it exits. Any ideas?".format,
    "english, after a colon": "I ran the demo and it ended with this: {}".format,
    "english, in quotation marks": 'The window only says "{}", and I don\'t know why.'.format,
    "after another denial": "It doesn't work for me, I only see `{}` in the console.".format,
    "asking how to avoid it": "How can I avoid `{}` on my machine?".format,
    "chinese": "运行的时候报错{}，请问怎么解决？".format,
    "chinese, after a colon": "按照文档安装后出现：{}".format,
    "chinese, in quotation marks": "启动后提示“{}”，重装也没用。".format,
    "japanese": "実行すると {} と表示されます。".format,
    "spanish": "Al iniciar el programa aparece el error {} y se cierra.".format,
    "logger": "```\n2026-03-14 09:26:53,120 - worker - ERROR - Job 7 failed: {}\n```".format,
    "rank": "[rank1]: {}".format,
    "json": lambda error: json.dumps({"status": 500, "error": error}),
    "json, with line breaks": lambda error: (
        "```json\n" + json.dumps({"detail": f"{TRACEBACK}{error}\n"}, indent=2) + "\n```"
    ),
    "json, escaped": lambda error: json.dumps({"message": f"The job ended.\n{error}\nSee the log."}),
    "dictionary": lambda error: f"The server answers { ({'ok': False, 'traceback': TRACEBACK + error}) }",
    "logfmt": lambda error: (
        f'time=2026-03-14T09:26:53Z level=ERROR msg="job ended" error={json.dumps(error)}'
    ),
    "repr": lambda error: (
        f"```\nJob 7 ended with {type_of(error).rpartition('.')[2]}({unnamed(error)!r})\n```"
    ),
    "fields": as_fields,
    "fenced fields": lambda error: f"```powershell\n{as_fields(error)}```",
}
TITLES = {
    "title": "{}".format,
    "tagged title": "[Bug]: {} when starting".format,
    "chinese title": "训练时报错{}".format,
}
NOT_HAPPENING = [
    "I no longer get `{}`, but the colours are wrong.",
    "I don't see {} here. The output is just blank.",
    'This is not the usual "{}" problem: the output is just blank.',
    "We should catch `{}` and show a hint.",
    "It would help to have a FAQ entry on `{}`.",
    "If you see {}, read the guide first.",
    "The guide mentions `{}`. Is there a Dutch translation?",
    "I set this option to avoid {}. What else does it do?",
    "`{}` is gone now, thanks. Where are the outputs saved?",
    "Earlier I had `{}`, but a restart fixed that. Now the colours are off.",
    "Will I get {} on a small laptop?",
    "现在不再出现{}，但是输出是空白的。",
    "建议捕获{}并给出提示。",
]


@cache
def messages():
    """The examples that end in an error with no traceback: the category, the lines above, and the error."""
    found = []
    for rule in pack().signatures.values():
        for example in rule.signature.must_match.values() if rule.signature.advice else ():
            *above, last = example.body.strip().split("\n")
            error = ask(example.body).report.error
            is_last = error and error.line == len(above) + 1 and error.text == last and not error.frames
            stands_alone = not ask("\n".join(above)).report.error
            if is_last and stands_alone and category(example.body, "Help") == rule.category:
                found.append((rule.category, "\n".join([*above, "", ""]).lstrip(), last))
    return found


def category(body, title):
    plan = ask(body, title).plan
    return plan.category if plan.labels else None


def forms(error):
    return {error, unnamed(error)}


def pasted(wrapping, above, error):
    if wrapping in BODIES:
        return above + BODIES[wrapping](error), "Help"
    return above + "See the title.", TITLES[wrapping](error)


@pytest.mark.parametrize("wrapping", [*BODIES, *TITLES])
def test_the_wrapping_does_not_matter(wrapping):
    lost = [
        form
        for expected, above, error in messages()
        for form in forms(error)
        if category(*pasted(wrapping, above, form)) != expected
    ]
    assert len(messages()) > 130
    assert lost == []


@pytest.mark.parametrize("sentence", NOT_HAPPENING)
def test_a_mention_a_denial_or_a_proposal_stays_quiet(sentence):
    errors = [error for _, above, error in messages() if not above]
    assert [
        form for error in errors for form in forms(error) if category(sentence.format(form), "A question")
    ] == []
