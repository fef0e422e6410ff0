"""`ml-triage draft`: a signature for one issue's error."""

from pathlib import Path

from bot.cli.failure import complain, fail, naming_file_errors, rules_from
from bot.cli.issues import TOO_SLOW
from bot.cli.post import read_post
from bot.workshop.draft import CannotDraft, draft


def run(
    source: str, number: int | None, title: str, advice: str, config: Path | None, output: Path | None
) -> None:
    rules = rules_from(config)
    try:
        signature = draft([read_post(source, number, title)], advice, rules).text
    except CannotDraft as reason:
        fail(f"{source}: {reason}")
    except TimeoutError as slow:
        fail(f"{source}: {TOO_SLOW}: {slow}")
    if not output:
        print(signature, end="")
        return
    with naming_file_errors(output):
        output.parent.mkdir(parents=True, exist_ok=True)
        with output.open("x", encoding="utf-8") as file:
            file.write(signature)
    complain(f"Wrote {output}.")
