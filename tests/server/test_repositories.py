"""A repository's own files, its past issues and its pull requests, through one running `ml-triage serve`."""

import asyncio
import json
import time
from datetime import timedelta

import pytest

from bot.rules.loading import LARGEST_FILE, MOST_FILES
from tests.fake_github import MAINTAINER, STRANGER, FakeGitHub, User
from tests.fake_github.history import QUOTA
from tests.running import ADMIN, EXAMPLES
from tests.serving import Running, folder
from tests.triaging import FILES, JAMMED, QUESTION, SAME_WISH, STALE, WISH, report, shown

OIL = {"signatures/gears/jammed.yaml": FILES["signatures/gears/jammed.yaml"].replace("needs: [gearlib]", "")}
GREASE = {path: text.replace("Oil", "Grease") for path, text in OIL.items()}
SLOW = "title: Slow\nwhen: [{prose: '/(a|aa)+(?!.)/'}]\nadvice: Wait.\nmust-match: aa"
UNEXPLAINED = report("the sprocket slipped")


@pytest.fixture(scope="module")
async def github():
    async with FakeGitHub() as github:
        yield github


@pytest.fixture(scope="module")
async def server(github, tmp_path_factory):
    async with Running(tmp_path_factory.mktemp("home"), github) as server:
        yield server
        assert "Traceback" not in server.output


async def test_files_are_kept_until_a_push_changes_them(server, github, repository):
    repository.push(folder(FILES))
    first = await server.opened(repository, JAMMED)
    unrelated = await github.webhooks.send("push", repository.push({"README.md": "Hello"}), server.url)
    await server.until(lambda: server.logged("ignored", delivery=unrelated.guid))
    github.calls.clear()
    await server.opened(repository, JAMMED)
    assert len(github.calls_to(repository.name)) == 4

    await server.pushed(repository, GREASE)
    assert "Grease the gear" in shown(await server.opened(repository, JAMMED))
    assert len(github.calls_to("/git/blobs/")) == 1
    await server.hears("issues", first.payload("edited"))
    assert ("Oil the gear" in shown(first), first.writes) == (True, ["comment", "label"])


async def test_a_push_that_changes_a_form_or_the_faq_is_read(server, github, repository):
    async def problems_after(files):
        delivery = (await server.hears("push", repository.push(files)))["delivery"]
        await server.until(lambda: server.logged("files read", delivery=delivery))
        return server.rows("repositories", repository, "problems")[0][0]

    form = ".github/ISSUE_TEMPLATE/bug.yml"
    assert "docs/faq.md" in await problems_after(folder({"config.yaml": "faq: docs/faq.md"}))
    assert "docs/faq.md" not in await problems_after({"docs/faq.md": "## Why?"})
    assert f"{form}:1: this issue form is left out" in await problems_after({form: "name: Bug"})


async def test_the_owners_files_stand_in_and_a_neighbours_never_do(server, github, repository):
    owners, neighbour = (github.repository(repository.installation) for _ in range(2))
    owners.name = "owner/.github"
    neighbour.push(folder(OIL))
    assert "Oil the gear" in shown(await server.opened(neighbour, JAMMED))
    assert "gears" not in (await server.opened(repository, JAMMED)).labels

    await server.pushed(owners, GREASE)
    assert "Grease the gear" in shown(await server.opened(repository, JAMMED))
    assert "Oil the gear" in shown(await server.opened(neighbour, JAMMED))


async def test_every_key_of_config_yaml_has_its_effect(server, repository):
    config = """\ufeff
mode: reply
package: gearbox
labels: {gears: "part: gears", needs-info: none}
disable: widgets
skip: {authors: Nightly, labels: [Epic]}
ask: serial
"""
    repository.git.release = "v2.0.0"
    repository.push(folder(FILES | {"config.yaml": None, "config.yml": config.replace("\n", "\r\n")}))
    issue = await server.opened(repository, f"gearbox version: 1.4.0\n\n{JAMMED}")
    assert issue.labels == ["part: gears"]
    assert "You have gearbox `1.4.0`, and the latest release is `v2.0.0`." in shown(issue)
    assert (await server.opened(repository, STALE)).writes == []
    unexplained = await server.opened(repository, report("it broke"))
    assert (unexplained.labels, "the serial number" in shown(unexplained)) == ([], True)
    assert (await server.opened(repository, JAMMED, by=User("nightly"))).writes == []
    assert (await server.opened(repository, JAMMED, label="epic")).writes == []

    await server.pushed(repository, {"config.yml": "mode: labels"})
    assert (await server.opened(repository, JAMMED)).writes == ["label"]
    await server.pushed(repository, {"config.yml": "ask: []"})
    assert (await server.opened(repository, report("it broke"))).writes == []


async def test_shadow_mode_records_the_reply_and_going_live_posts_only_on_new_issues(server, repository):
    repository.push(folder(OIL | {"config.yaml": "mode: shadow"}))
    seen = await server.opened(repository, JAMMED)
    ((rehearsal,),) = server.rows("issues", repository, "rehearsal")
    assert "Oil the gear" in json.loads(rehearsal)["comment"]
    assert repository.labels == {}

    await server.pushed(repository, {"config.yaml": "mode: reply"})
    await server.hears("issues", seen.payload("opened"))
    assert seen.writes == []
    assert (await server.opened(repository, JAMMED)).writes == ["comment", "label"]


async def test_a_broken_signature_is_left_out_and_a_broken_config_means_silence(server, github, repository):
    huge = {"signatures/gears/huge.yaml": "#" * (LARGEST_FILE + 1)}
    repository.push(folder(OIL | huge | {"signatures/gears/typo.yaml": "titel: A typo"}))
    assert "Oil the gear" in shown(await server.opened(repository, JAMMED))
    logged = "\n".join(line["problem"] for line in server.logged("left out", repository=repository.name))
    assert "typo.yaml:1: unknown key `titel`; did you mean `title`?" in logged
    assert "huge.yaml:1: larger than the limit" in logged
    assert len(github.calls_to(f"{repository.name}/git/blobs/")) == 2

    await server.pushed(repository, {"config.yaml": "\nmood: shadow"})
    issue = await server.opened(repository, JAMMED)
    assert (issue.writes, ".github/ml-triage/config.yaml:2: unknown key" in issue.outcome) == ([], True)


@pytest.mark.parametrize(
    ("count", "size", "limit"), [(MOST_FILES + 1, 1, "2,000 files"), (65, LARGEST_FILE, "8 MiB")]
)
async def test_a_folder_over_a_limit_is_not_downloaded(server, github, repository, count, size, limit):
    repository.push(folder({f"tables/{number}.csv": "x" * size for number in range(count)}))
    issue = await server.opened(repository, JAMMED)
    assert (issue.writes, limit in issue.outcome) == ([], True)
    assert github.calls_to(f"{repository.name}/git/blobs/") == []


async def test_a_pattern_that_runs_out_of_time_means_silence(server, repository):
    repository.push(folder(OIL | {"signatures/gears/slow.yaml": SLOW}))
    issue = await server.opened(repository, f"It says {'a' * 80}b to me.\n\n{JAMMED}")
    assert (issue.writes, "signatures/gears/slow.yaml:2" in issue.outcome) == ([], True)


async def test_past_issues_are_read_quietly_and_pointed_to(server, github, repository):
    oldest, past = repository.issue(UNEXPLAINED), repository.issue(UNEXPLAINED)
    oldest.created_at -= timedelta(days=40)
    past.state = "closed"
    for _ in range(100):  # so that those two are on the second page
        repository.issue(UNEXPLAINED).is_pull_request = True
    await server.installed(repository)
    await server.until(lambda: server.logged("history read", repository=repository.name, issues=2))
    assert github.calls_to(f"POST /repos/{repository.name}/") == []
    assert sorted(server.rows("sightings", repository, "number")) == [(1,), (2,)]

    assert f"#{past.number}" in shown(await server.opened(repository, UNEXPLAINED, by=STRANGER))
    neighbours = await server.opened(github.repository(repository.installation), UNEXPLAINED)
    assert "#" not in neighbours.outcome

    await server.hears("installation", repository.payload(action="deleted"))
    assert [server.rows(table, repository) for table in ("sightings", "posts", "histories", "editions")] == [
        []
    ] * 4


async def test_edits_closings_transfers_and_deletions_keep_the_index_true(server, repository):
    deleted, moved, rewritten, kept = [repository.issue(UNEXPLAINED, by=STRANGER) for _ in range(4)]
    await server.knows(repository)
    await server.hears("issues", deleted.payload("deleted"))
    await server.hears("issues", moved.payload("transferred"))
    rewritten.body = rewritten.title = QUESTION
    await server.hears("issues", rewritten.payload("edited"))
    kept.close("not_planned")
    await server.hears("issues", kept.payload("closed", sender=User("stale[bot]")))
    assert server.rows("posts", repository, "number, state") == [(3, "open"), (4, "not_planned")]
    comment = shown(await server.opened(repository, UNEXPLAINED))
    assert comment.startswith("The same error appears in #4. That issue was closed as not planned.\n")
    assert rewritten.writes == kept.writes == []


async def test_reading_past_issues_again_keeps_the_errors_in_comments_and_judges_them_anew(
    server, repository
):
    async def unexplained_after(files):
        readings = len(server.logged("history read", repository=repository.name))
        await server.pushed(repository, files)
        await server.until(lambda: server.logged("history read", repository=repository.name)[readings:])
        return sorted(number for (number,) in server.rows("unexplained", repository, "number"))

    await server.knows(repository)
    slipped, jammed, quoted = [await server.opened(repository, "It stops.") for _ in range(3)]
    quoted.comment(UNEXPLAINED, STRANGER)
    quotation = "\n".join(f"> {line}" for line in UNEXPLAINED.splitlines())
    for issue, text in (slipped, UNEXPLAINED), (jammed, JAMMED), (quoted, f"{quotation}\n\n{STALE}"):
        await server.hears("issue_comment", issue.payload("created", issue.comment(text)))
    rows = sorted(server.rows("sightings", repository, "number, key"))
    assert len({key for _, key in rows}) == 3

    await server.checked(repository, OIL)
    assert await unexplained_after(OIL) == [1, 3]
    assert await unexplained_after({"config.yaml": "disable: gears"}) == [1, 2, 3]
    assert sorted(server.rows("sightings", repository, "number, key")) == rows
    assert "The same error appears in #1" in shown(await server.opened(repository, UNEXPLAINED, by=STRANGER))


async def test_reading_stops_at_half_the_quota_and_a_refusal_stops_only_its_repository(server, github):
    refused = github.repository()
    other = github.repository(refused.installation)
    for _ in range(101):
        other.issue(QUESTION)
    github.fail(f"{refused.name}/issues$", 403, "Repository access blocked", times=99)
    refused.installation.calls_charged = QUOTA // 2
    added = [{"id": each.id, "full_name": each.name} for each in (refused, other)]
    delivery = (await server.hears("installation", other.payload(action="created", repositories=added)))[
        "delivery"
    ]
    waiting = "SELECT 1 FROM workflow_status WHERE workflow_uuid LIKE ? AND delay_until_epoch_ms > ?"
    await server.until(lambda: server.sql(waiting, f"%{delivery}/history-%", (time.time() + 3000) * 1000))
    assert (len(server.rows("posts", other)), len(github.calls_to(f"{other.name}/issues"))) == (100, 1)


async def test_a_pull_request_is_shown_its_replies_and_its_effect(server, repository):
    repository.push(folder(FILES | OIL))
    repository.issue(STALE)
    affected = repository.issue(JAMMED, title="Stuck")
    run = await server.checked(repository, GREASE)
    output = run["output"]
    assert (run["conclusion"], run["head_sha"]) == ("success", repository.git.pulls[3].head)
    assert "1 of 2 recent issues would be answered differently" in output["summary"]
    assert f"- #{affected.number} `Stuck`: `gears/jammed: another comment`" in output["summary"]
    assert ("Grease the gear" in output["text"], "Empty the cache" in output["text"]) == (True, False)
    assert "Oil the gear" in shown(await server.opened(repository, JAMMED))

    await server.hears("check_run", repository.payload(action="rerequested", check_run=run))
    assert len(repository.git.check_runs) == 2


async def test_a_pull_request_that_switches_links_on_is_shown_who_would_get_one(server, repository):
    repository.push(folder({"config.yaml": "related: off"}))
    repository.issue(*WISH, STRANGER)
    repeat = repository.issue(*SAME_WISH)
    summary = (await server.checked(repository, {"config.yaml": "related: all"}))["output"]["summary"]
    assert "1 of 2 recent issues would be answered differently" in summary
    assert f"- #{repeat.number} " in summary and "(quiet) → (an earlier issue)" in summary


@pytest.mark.parametrize("was_slow", [False, True])
async def test_a_pattern_that_runs_out_of_time_on_a_recent_issue_fails_the_check(
    server, repository, was_slow
):
    repository.issue(f"It says {'a' * 80}b to me.")
    if was_slow:
        repository.push(folder({"signatures/gears/slow.yaml": f"{SLOW}\n"}))
        assert (await server.checked(repository, {"signatures/gears/slow.yaml": None}))[
            "conclusion"
        ] == "success"
    run = await server.checked(repository, {"signatures/gears/slow.yaml": SLOW})
    assert (run["conclusion"], "ran out of time on #1" in run["output"]["summary"]) == ("failure", True)


async def test_rerun_all_finds_a_forks_pull_request_by_its_commit(server, repository):
    run = await server.checked(repository, OIL)
    for commit in ("0" * 40, run["head_sha"]):
        suite = {"head_sha": commit, "pull_requests": []}
        await server.hears("check_suite", repository.payload(action="rerequested", check_suite=suite))
    assert repository.git.check_runs == [run, run]


@pytest.mark.parametrize("start", [Running.installed, lambda server, it: server.checked(it, OIL)])
async def test_no_reply_waits_for_past_issues_or_for_a_check(server, github, repository, start):
    answered = asyncio.Event()
    held = github.fail(f"{repository.name}/issues$", meanwhile=answered.wait)
    started = asyncio.create_task(start(server, repository))
    await server.until(lambda: held.hits)
    assert (await server.opened(repository, EXAMPLES["abi-symbol"])).writes == ["comment", "label"]
    assert not server.logged("will retry", installation=repository.installation.id)  # or it had timed out
    answered.set()
    await started


async def test_an_issue_deleted_while_its_page_is_read_is_not_kept(server, github, repository):
    deleted, kept = repository.issue(UNEXPLAINED), repository.issue(UNEXPLAINED)
    forgotten = asyncio.Event()
    held = github.fail(f"{repository.name}/issues$", is_stored=True, meanwhile=forgotten.wait)
    await server.installed(repository)
    await server.until(lambda: held.hits)
    deleted.is_deleted = True
    delivery = (await server.hears("issues", deleted.payload("deleted")))["delivery"]
    forgotten.set()
    await server.until(lambda: server.logged("swept", delivery=delivery))
    await server.until(lambda: server.logged("history read", repository=repository.name))
    assert server.rows("sightings", repository, "number") == [(kept.number,)]


async def test_a_repository_that_is_removed_and_added_during_a_page_is_read_again(server, github, repository):
    deleted, kept = repository.issue(UNEXPLAINED), repository.issue(UNEXPLAINED)
    gone, is_back = github.repository(repository.installation), asyncio.Event()
    held = github.fail(f"{repository.name}/issues$", is_stored=True, meanwhile=is_back.wait)
    await server.installed(repository)
    await server.until(lambda: held.hits)
    await server.installed(gone)
    both = [{"id": each.id} for each in (repository, gone)]
    removal = repository.payload(action="removed", repositories_removed=both)
    delivery = (await server.hears("installation_repositories", removal))["delivery"]
    deleted.is_deleted, new = True, repository.issue(UNEXPLAINED)  # GitHub sends no webhook for either
    await server.installed(repository)
    is_back.set()
    await server.until(lambda: server.logged("swept", delivery=delivery))
    await server.until(lambda: server.rows("posts", repository))
    assert sorted(server.rows("posts", repository, "number")) == [(kept.number,), (new.number,)]
    assert server.rows("repositories", repository, "name") == [(repository.name,)]


async def test_neither_past_issues_nor_a_late_webhook_bring_back_an_old_name(server, repository):
    issue = repository.issue(JAMMED)
    await server.knows(repository)
    late = [("issues", issue.payload("opened")), ("push", repository.push(folder(OIL)))]
    repository.rename(name := f"{repository.name}-renamed")
    await server.hears("repository", repository.payload(action="renamed"))
    await server.until(
        lambda: len(server.logged("history read", installation=repository.installation.id)) > 1
    )
    assert server.rows("repositories", repository, "name") == [(name,)]
    for event, payload in late:
        delivery = (await server.hears(event, payload))["delivery"]
    await server.until(lambda: server.logged("files read", delivery=delivery))
    assert server.rows("repositories", repository, "name") == [(name,)]
    assert (await server.request("GET", f"/issues/{name}/1", headers=ADMIN))[0] == 200


async def test_a_branch_is_not_blamed_for_being_behind(server, repository):
    repository.push(folder(OIL))
    repository.issue(JAMMED)
    payload = repository.propose(folder({"config.yaml": "mode: shadow"}))
    repository.push(folder(GREASE))
    await server.hears("pull_request", payload)
    summary = repository.git.check_runs[0]["output"]["summary"]
    assert summary.startswith("0 of 1 recent issue would")
    assert "from `reply` to `shadow`" in summary


async def test_a_pull_requests_problems_are_annotated(server, repository):
    misses = {path: text.replace("Error: gear is jammed", "Error: no") for path, text in OIL.items()}
    for files, place in [(misses, (*folder(OIL), 6)), ({"config.yaml": "\nmood: x"}, ("config.yaml", 2))]:
        run = await server.checked(repository, files)
        (annotation,) = run["output"]["annotations"]
        assert run["conclusion"] == "failure"
        assert (annotation["path"].endswith(place[0]), annotation["start_line"]) == (True, place[1])


async def test_an_unrelated_pull_request_gets_no_check_and_a_huge_one_no_download(server, github, repository):
    await server.hears("pull_request", repository.propose({"config.yaml": "mood: x"}))
    assert repository.git.check_runs == []
    run = await server.checked(repository, {f"tables/{number}.csv": f"{number}" for number in range(201)})
    assert (run["conclusion"], "200 new or changed" in run["output"]["summary"]) == ("failure", True)
    assert github.calls_to(f"{repository.name}/git/blobs/") == []


async def test_a_push_of_shadow_mode_holds_the_replies_that_are_already_queued(server, github, repository):
    pushed = asyncio.Event()
    limit = github.fail(
        f"POST .*{repository.name}/issues/1/comments",
        429,
        headers={"Retry-After": "1"},
        meanwhile=pushed.wait,
    )
    issues = [repository.issue(EXAMPLES["abi-symbol"]) for _ in range(10)]
    deliveries = [await github.webhooks.opened(issues[0], server.url)]
    await server.until(lambda: limit.hits)
    deliveries += [await github.webhooks.opened(issue, server.url) for issue in issues[1:]]
    await github.webhooks.send("push", repository.push(folder({"config.yaml": "mode: shadow"})), server.url)
    pushed.set()
    assert all([(await server.outcome(delivery))["shadow"] for delivery in deliveries])
    assert [issue.writes for issue in issues] == [[]] * 10


async def test_a_404_just_after_the_opening_loses_nothing(server, github, repository):
    github.fail(f"GET .*{repository.name}/issues/1$", 404)
    assert (await server.opened(repository, EXAMPLES["abi-symbol"])).writes == ["comment", "label"]


async def test_wrong_is_obeyed_once_config_yaml_is_mended(server, repository):
    issue = await server.opened(repository, EXAMPLES["abi-symbol"])
    await server.pushed(repository, {"config.yaml": "mood: reply"})
    await server.hears("issue_comment", issue.payload("created", issue.comment("/triage wrong", MAINTAINER)))
    assert issue.writes == ["comment", "label"]
    await server.pushed(repository, {"config.yaml": "mode: reply"})
    await server.until(lambda: "withdrew" in shown(issue))
