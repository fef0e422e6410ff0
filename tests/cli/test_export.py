"""The commands that read from GitHub: export, and check and draft with a URL."""

import asyncio
import json
from datetime import UTC, datetime, timedelta
from functools import partial
from pathlib import Path

import pytest

from tests.fake_github import MAINTAINER

LFS = "_pickle.UnpicklingError: invalid load key, 'v'."


@pytest.fixture
def run(cli, github, repository, monkeypatch):
    """In a thread, since the fake answers on this one."""
    repository.installation.tokens.append("a-persons-token")
    monkeypatch.setenv("GITHUB_API_URL", github.url)
    monkeypatch.setenv("GITHUB_TOKEN", "a-persons-token")
    return partial(asyncio.to_thread, cli)


def numbers(lines):
    return [json.loads(line)["number"] for line in lines.splitlines()]


async def test_export_pages_without_pull_requests_and_waits_out_a_rate_limit(run, github, repository):
    issues = [repository.issue(None) for _ in range(120)]
    issues[0].is_pull_request, issues[1].state = True, "closed"
    github.fail("GET", is_stored=True)  # lets the first page through
    limit = github.fail("GET", 403, "API rate limit exceeded", {"retry-after": "1"})
    result = await run("export", repository.name)
    assert (numbers(result.stdout), limit.hits) == (list(range(2, 121)), 1)
    assert result.stderr == "Rate limited; carrying on in 1 s.\nSaved 119 issues.\n"


async def test_an_export_that_was_cut_short_carries_on(run, github, repository):
    for _ in range(120):
        repository.issue("Thanks")
    github.fail("GET", is_stored=True)
    github.fail("GET", 403, "Forbidden")
    arguments = "export", repository.name, "--output", "issues.jsonl"
    assert (await run(*arguments)).exit_code == 1
    assert (await run(*arguments)).stderr == "Saved 20 issues to issues.jsonl, which already had 100.\n"
    assert numbers(await asyncio.to_thread(Path("issues.jsonl").read_text)) == list(range(1, 121))


async def test_replay_reads_an_export_which_holds_no_secret(run, save, repository):
    body = f"token hf_{'a1' * 17}\n\nImportError: No module named heron_kernels"
    first = repository.issue(body, by=MAINTAINER)
    first.label("bug")
    first.close("not_planned")
    repository.issue(body)
    exported = (await run("export", repository.name)).stdout
    assert "hf_" not in exported
    added = {
        "labels": ["bug"],
        "state": "closed",
        "state_reason": "not_planned",
        "author_association": "MEMBER",
    }
    assert added.items() <= json.loads(exported.splitlines()[0]).items()
    replayed = (await run("replay", save("issues", exported), "--json")).stdout
    assert "The same error appears in #1. That issue was closed as not planned." in replayed


async def test_a_url_is_read_from_the_configured_api_whatever_its_host(run, github, repository):
    repository.issue(LFS)
    url = f"https://git.invalid/{repository.name}/issues/1#issuecomment-2"
    assert json.loads((await run("check", url, "--json")).stdout)["signature"] == "model-files/lfs-pointer"
    assert "invalid load key" in (await run("draft", url, "--advice", "Pull it.")).stdout
    assert [call.line for call in github.calls] == [f"GET /repos/{repository.name}/issues/1"] * 2


@pytest.mark.parametrize(
    ("arguments", "environment", "message"),
    [
        ("export heron", {}, "write the repository as OWNER/REPO"),
        ("export owner/absent", {}, "not found; if it is private"),
        ("export {}", {"GITHUB_TOKEN": "expired"}, "GitHub wants a valid GITHUB_TOKEN"),
        ("export {}", {"GITHUB_API_URL": "nowhere"}, "GITHUB_API_URL: write it like"),
        ("export {} --output notes", {}, "notes:1: not a whole line of an export"),
        ("check https://github.com/{}/pull/1", {}, "not an issue's URL"),
        ("check https://github.com/{}/issues/1", {}, "it is a pull request"),
    ],
)
async def test_a_failure_gets_one_line(run, save, repository, monkeypatch, arguments, environment, message):
    repository.issue("").is_pull_request = True
    save("notes", "Thanks\n")
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    result = await run(*arguments.format(repository.name).split())
    assert message in result.stderr
    assert (result.stderr.count("\n"), result.exit_code) == (1, 1)


def previewed(repository):
    return Path(f"{repository.name.lower().replace('/', '-')}.jsonl")


async def test_preview_spends_the_quota_on_the_newest_issues_and_adds_to_them_later(run, github, repository):
    for number in range(1, 331):
        repository.issue(LFS if number == 330 else "Thanks")
    export = previewed(repository)
    github.fail("GET", is_stored=True)
    github.fail("GET", 403, "API rate limit exceeded", {"retry-after": "1800"})
    result = await run("preview", repository.name)
    assert result.stderr.startswith(
        "GitHub's quota ran out after 100 issues. For more, run this again in 30 min."
    )
    assert (result.exit_code, numbers(export.read_text())) == (0, list(range(330, 230, -1)))
    assert "<b>1</b> of 100 issues would have got help" in export.with_suffix(".html").read_text(
        encoding="utf-8"
    )

    for _ in range(150):
        repository.issue("Thanks")
    for most, expected in [(1, 200), (100, 350), (1000, 480), (1000, 480)]:
        await run("preview", repository.name, "--issues", most)
        assert len(numbers(export.read_text())) == expected
    assert sorted(numbers(export.read_text())) == list(range(1, 481))


async def test_export_completes_what_preview_began(run, repository):
    for _ in range(120):
        repository.issue("Thanks")
    await run("preview", repository.name, "--issues", 1)
    await run("export", repository.name, "--output", previewed(repository))
    assert sorted(numbers(previewed(repository).read_text())) == list(range(1, 121))


async def test_export_completes_a_preview_that_saved_one_issue(run, repository):
    for number in range(1, 103):
        issue = repository.issue("Thanks")
        issue.created_at = issue.updated_at = datetime(2025, 1, 1, tzinfo=UTC) + timedelta(number)
        issue.is_pull_request = 2 < number < 102
    await run("preview", repository.name, "--issues", 1)
    await run("export", repository.name, "--output", previewed(repository))
    assert numbers(previewed(repository).read_text()) == [102, 1, 2]


async def test_preview_resumes_from_the_files_of_an_earlier_release(run, save, github, repository):
    issues = [repository.issue("Thanks") for _ in range(250)]
    row = {"repo": repository.name, "created_at": "2025-01-01T00:00:00Z", "title": "Thanks", "body": ""}
    export = save(previewed(repository), [row | {"number": number} for number in range(250, 50, -1)])
    save(export.with_suffix(".cursors"), f"state=all&per_page=100&after={issues[50].id}\n")
    await run("preview", repository.name)
    assert (numbers(export.read_text()), len(github.calls)) == (list(range(250, 0, -1)), 2)


async def test_a_lasting_fault_midway_leaves_a_page_and_a_second_run_resumes(run, github, repository):
    for _ in range(150):
        repository.issue(LFS)
    export = previewed(repository)
    github.fail("GET", is_stored=True)
    fault = github.fail("GET", 502, times=100)
    result = await run("preview", repository.name)
    assert ("502" in result.stderr, "Run this again" in result.stderr, result.exit_code) == (True, True, 1)
    assert "Git LFS pointer" in export.with_suffix(".html").read_text(encoding="utf-8")
    fault.times = 0
    assert (await run("preview", repository.name)).exit_code == 0
    assert numbers(export.read_text()) == list(range(150, 0, -1))


async def test_a_preview_that_finds_nothing_leaves_no_page(run):
    result = await run("preview", "lab/absent")
    assert (result.exit_code, result.stderr.startswith("lab/absent: not found")) == (1, True)
    assert not await asyncio.to_thread(lambda: list(Path().glob("lab-absent*")))
