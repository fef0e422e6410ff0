"""The commands that read from GitHub: export, and check and draft with a URL."""

import asyncio
import json
import subprocess
from datetime import UTC, datetime, timedelta
from functools import partial
from pathlib import Path

import pytest

from bot.cli.export import repository_named
from tests.fake_github import MAINTAINER, STRANGER, FakeGitHub

LFS = "_pickle.UnpicklingError: invalid load key, 'v'."
RARE = "ImportError: No module named heron_kernels"
FOLDER = ".github/ml-triage"
OWN_SIGNATURE = (
    "title: No kernels\nwhen:\n  - error: heron_kernels\nadvice: Build them.\nmust-match: '" + RARE + "'"
)


@pytest.fixture
def run(cli, github, repository, monkeypatch):
    """In a thread, since the fake answers on this one."""
    repository.installation.tokens.append("a-persons-token")
    monkeypatch.setenv("GITHUB_API_URL", github.url)
    monkeypatch.setenv("GITHUB_TOKEN", "a-persons-token")
    return partial(asyncio.to_thread, cli)


@pytest.fixture
def no_token(run, monkeypatch):
    monkeypatch.delenv("GITHUB_TOKEN")


@pytest.fixture
def with_model(model, monkeypatch, tmp_path):
    for name, value in (model.environment | {"XDG_CACHE_HOME": str(tmp_path / "cache")}).items():
        monkeypatch.setenv(name, value)


def numbers(lines):
    return [json.loads(line)["number"] for line in lines.splitlines()]


async def test_export_pages_without_pull_requests_and_waits_out_a_rate_limit(run, github, repository):
    issues = [repository.issue(None) for _ in range(120)]
    issues[0].is_pull_request, issues[1].state = True, "closed"
    github.fail("/issues$", is_stored=True)  # lets the first page through
    limit = github.fail("/issues$", 403, "API rate limit exceeded", {"retry-after": "1"})
    result = await run("export", repository.name)
    assert (numbers(result.stdout), limit.hits) == (list(range(2, 121)), 1)
    assert result.stderr == "Rate limited; carrying on in 1 s.\nSaved 119 issues.\n"


async def test_an_export_that_was_cut_short_carries_on(run, github, repository):
    for _ in range(120):
        repository.issue("Thanks")
    github.fail("/issues$", is_stored=True)
    github.fail("/issues$", 403, "Forbidden")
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
    assert [call.line for call in github.calls_to("/issues")] == [
        f"GET /repos/{repository.name}/issues/1"
    ] * 2


@pytest.mark.parametrize(
    ("arguments", "environment", "message"),
    [
        ("export heron", {}, "write the repository as OWNER/REPO"),
        ("export owner/heron/issues", {}, "write the repository as OWNER/REPO"),
        ("export git.invalid/{}", {"GITHUB_API_URL": ""}, "not on github.com"),
        ("export {} --output others", {}, "others is an export of lab/other"),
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
    save("others", [{"repo": "lab/other", "number": 1, "created_at": "2025-01-01T00:00:00Z"}])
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
    github.fail("/issues$", is_stored=True)
    github.fail("/issues$", 403, "API rate limit exceeded", {"retry-after": "1800"})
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
    assert (numbers(export.read_text()), len(github.calls_to("/issues"))) == (list(range(250, 0, -1)), 2)


async def test_a_lasting_fault_midway_leaves_a_page_and_a_second_run_resumes(
    run, github, repository, monkeypatch
):
    monkeypatch.setattr("bot.github.export.MOST_FAULTS", 1)
    for _ in range(150):
        repository.issue(LFS)
    export = previewed(repository)
    github.fail("/issues$", is_stored=True)
    fault = github.fail("/issues$", 502, times=100)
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


def rows_of(repository):
    return {row["number"]: row for row in map(json.loads, previewed(repository).read_text().splitlines())}


def page_of(repository):
    return previewed(repository).with_suffix(".html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "address",
    [
        "lab/heron.js",
        "github.com/lab/heron.js",
        "https://www.GitHub.com/lab/heron.js.git",
        "https://github.com/lab/heron.js/issues?q=is%3Aopen",
        "github.com/lab/heron.js/issues/12#issuecomment-3",
        "https://github.com/lab/heron.js#readme",
    ],
)
def test_any_page_of_a_repository_names_it(address):
    assert repository_named(address) == "lab/heron.js"


async def test_a_renamed_repository_is_followed_and_its_export_resumed(run, repository):
    repository.issue(LFS)
    old, export = repository.name, previewed(repository)
    await run("preview", old)
    repository.rename("lab/egret")
    repository.issue(LFS)
    for _ in range(2):
        assert (await run("preview", old)).exit_code == 0
    assert [json.loads(line)["repo"] for line in export.read_text().splitlines()] == ["lab/egret"] * 2
    assert "Git LFS" in (await run("check", f"https://github.com/{old}/issues/1")).stdout


async def test_a_redirect_to_another_server_is_not_followed(run, github, repository):
    async with FakeGitHub() as other:
        github.fail("GET", 301, headers={"location": f"{other.url}/repositories/1"})
        result = await run("preview", repository.name)
    assert (result.exit_code, "outside GITHUB_API_URL" in result.stderr, other.calls) == (1, True, [])


async def test_a_spent_quota_is_the_only_complaint(run, no_token, github, repository):
    github.anonymous_calls_left = 0
    result = await run("preview", repository.name)
    assert (result.exit_code, result.stderr.count("\n"), "30 min" in result.stderr) == (1, 1, True)


async def test_a_preview_leaves_a_clone_clean(run, repository):
    git = partial(asyncio.to_thread, subprocess.check_output)
    repository.issue(LFS)
    await git(["git", "init", "--quiet"])
    for output in ([], ["--output", "elsewhere"]):
        await run("preview", repository.name, *output)
    assert await git(["git", "status", "--porcelain"]) == b""
    assert (await git(["git", "ls-files", "--others", "*.html"])).count(b"\n") == 2


async def test_the_repositorys_own_files_apply_and_its_faq_is_suggested(run, no_token, github, repository):
    owners = github.repository(repository.installation)
    owners.name = "owner/.github"
    owners.push({f"{FOLDER}/signatures/build/kernels.yaml": OWN_SIGNATURE})
    repository.push({"docs/FAQ.md": "## Why?\nBecause.", "docs/api.md": "# API"})
    issue = repository.issue(RARE)
    assert 'faq: ["docs/FAQ.md"]' in (await run("preview", repository.name)).stdout
    assert "Build them." in page_of(repository)
    assert "Build them." in (await run("check", issue.url)).stdout

    repository.push({f"{FOLDER}/config.yaml": "faq: [docs/FAQ.md]"})
    result = await run("preview", repository.name)
    assert (result.exit_code, "FAQ" in result.output) == (0, False)


@pytest.mark.parametrize(
    ("files", "given", "is_sent"),
    [
        ({}, None, True),
        ({"config.yml": "model: false"}, None, False),
        ({"config.yaml": "model: flase"}, None, False),
        ({f"signatures/build/{at}.yaml": f"{OWN_SIGNATURE} # {at}" for at in range(70)}, None, False),
        ({"config.yaml": "ask: [own]", "details.yaml": "broken"}, "", True),
        ({"config.yaml": "model: false"}, "", False),
        ({"config.yaml": "model: false"}, "model: true", True),
    ],
)
async def test_nothing_is_sent_if_the_repository_has_opted_out_or_may_have(
    run, no_token, with_model, model, save, repository, files, given, is_sent
):
    repository.push({f"{FOLDER}/{path}": text for path, text in files.items()})
    issue, config = repository.issue(LFS), [] if given is None else ["--config", "own"]
    save("own/config.yaml", given or "")
    for command in (["preview", repository.name], ["check", issue.url]):
        model.requests.clear()
        result = await run(*command, *config)
        assert (result.exit_code, bool(model.requests)) == (0, is_sent)
        assert is_sent or "model" in result.stderr


async def test_an_export_that_has_turned_private_is_sent_only_with_consent(
    run, with_model, model, save, repository
):
    repository.issue(LFS)
    row = {"repo": repository.name, "number": 1, "created_at": "2025-01-01T00:00:00Z", "body": LFS}
    export = save("issues", [row])  # as an earlier release saved it
    repository.is_private = True
    await run("export", repository.name, "--output", export)
    save("own/config.yaml", "model: true")
    for command in (
        ["replay", export],
        ["check", export, 1],
        ["check", save("log", LFS), "--history", export],
    ):
        model.requests.clear()
        assert ("private" in (await run(*command)).stderr, model.requests) == (True, [])
        await run(*command, "--config", "own")
        assert model.requests


async def test_an_export_counts_as_private_while_github_does_not_show_its_repository(
    run, no_token, repository
):
    repository.issue(LFS)
    for is_private in (False, True, False):
        repository.is_private = is_private
        await run("preview", repository.name)
        assert rows_of(repository)[1]["private"] is is_private


def filed_twice(repository, error, day, comments=1):
    """Returns the earlier issue of two with the same error. Its comments come between the two."""
    start = datetime(2025, 1, 1, tzinfo=UTC) + timedelta(day)
    earlier, later = repository.issue(error, error), repository.issue(error, error, by=STRANGER)
    earlier.created_at, later.created_at = start, start + timedelta(hours=20)
    for at in range(comments):
        earlier.comment(f"Try build {at}.", by=MAINTAINER).updated_at = start + timedelta(seconds=90 + at)
    return earlier


@pytest.mark.parametrize(("count", "calls"), [(100, 1), (130, 3), (1010, 4), (1060, 3)])
async def test_a_linked_thread_is_read_as_the_server_reads_it(run, github, repository, count, calls):
    comments = filed_twice(repository, RARE, 0, count).comments
    comments[0].body += f" Mine is hf_{'a1' * 17}"
    comments[-1].reactions += ["+1"] * 4
    for _ in range(2):
        await run("preview", repository.name)
        assert f'#issuecomment-{comments[-1].id}"' in page_of(repository)
    saved = rows_of(repository)[1]["comments"]
    assert [it["html_url"] for it in saved] == [
        it.json()["html_url"] for it in comments[:40] + comments[-60:]
    ]
    assert (len(github.calls_to("/issues/")), "hf_" in str(saved)) == (calls, False)


async def test_a_thread_is_read_again_for_an_issue_that_was_filed_since(run, repository):
    earlier = filed_twice(repository, RARE, 0, 200)
    await run("preview", repository.name)
    earlier.comments[90].pinned_by = MAINTAINER
    repository.issue(RARE, RARE, by=STRANGER).created_at += timedelta(hours=1)
    await run("preview", repository.name)
    assert f'#issuecomment-{earlier.comments[90].id}"' in page_of(repository)


async def test_the_newest_links_get_their_comments_first(run, no_token, github, repository):
    errors = (
        "ShardError: the index is stale",
        "KernelError: warp size mismatch",
        "TokenError: no merges found",
    )
    filed_twice(repository, errors[0], 0)
    await run("export", repository.name, "--output", previewed(repository))  # oldest first
    for day, error in enumerate(errors[1:], 1):
        filed_twice(repository, error, day * 400)
    github.fail("/comments$", is_stored=True)
    limit = github.fail("/comments$", 403, "API rate limit exceeded", times=100)
    result = await run("preview", repository.name)
    assert (result.exit_code, "links to 2 issues" in result.stderr, limit.hits) == (0, True, 1)
    assert [number for number, row in rows_of(repository).items() if "comments" in row] == [5]

    limit.times, repository.issues[1].is_deleted = 0, True
    await run("preview", repository.name)
    assert [len(rows_of(repository)[number]["comments"]) for number in (1, 3, 5)] == [0, 1, 1]


async def test_reading_issues_leaves_calls_for_comments(run, no_token, github, repository):
    for _ in range(400):
        repository.issue("Thanks").created_at = datetime(2024, 1, 1, tzinfo=UTC)
    filed_twice(repository, RARE, 0)
    github.anonymous_calls_left = 8
    assert "quota ran out after 300 issues" in (await run("preview", repository.name)).stderr
    assert rows_of(repository)[401]["comments"]
