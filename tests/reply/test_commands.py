import pytest

from bot.reply.commands import Command, split_answer, split_command

LINE_ENDS = pytest.mark.parametrize("line_end", ["\n", "\r\n"])


@LINE_ENDS
@pytest.mark.parametrize(
    "comment",
    [
        "    {}",
        "\t{}",
        "  \t{}\nThat is how you would stop it.",
        "\n\n    {}\n\nThat is how you would stop it.",
        "To stop it:\n\n    {}",
        "To stop it:\n\n\t{}\n",
        "> {}",
        "`{}`",
        "```\n{}\n```",
        "To stop it:\n```text\n{}",
        "~~~\n{}",
        "````\n```\n{}",
        "```\n~~~\n{}",
        "```\n```text\n{}",
        "```\n    ```\n{}",
        "1. ```\n   {}",
        "<pre>\n{}",
        "<!-- To stop it:\n{}",
    ],
)
def test_what_is_shown_as_code_or_quoted_or_hidden_is_not_obeyed(comment, line_end):
    wrong, answer = (comment.format(it).replace("\n", line_end) for it in ("/triage wrong", "/triage answer"))
    assert (split_command(wrong), split_answer(answer)) == ((None, wrong), (False, answer))


@LINE_ENDS
@pytest.mark.parametrize(
    ("comment", "rest"),
    [
        ("{}", ""),
        ("\n  {} \n\n", ""),
        ("{}\n\n    code", "    code"),
        ("{}\n```\nnever closed", "```\nnever closed"),
        *(
            (f"{rest}\n{{}}\n", rest)
            for rest in (
                "```\n~~~\n```",
                "````md\n```\n`````",
                "```inline``` code",
                "10. ```\n    code\n    ```",
                "<!-- note -->",
                "<PRE>\n```\n</pre>",
            )
        ),
    ],
)
def test_a_line_outside_any_block_is_obeyed(comment, rest, line_end):
    wrong, answer = (comment.format(it).replace("\n", line_end) for it in ("/triage wrong", "/triage answer"))
    rest = rest.replace("\n", line_end)
    assert (split_command(wrong), split_answer(answer)) == ((Command.WRONG, rest), (True, rest))


def test_only_a_mark_may_stand_in_the_middle():
    assert split_command("a\n/triage wrong\nb")[0] is None
    assert split_answer("a\n/triage answer\nb") == (True, "a\nb")
