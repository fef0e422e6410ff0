"""The workshop's commands on files: replay's links, differences and page, discover, draft and init."""

import gzip
import json
import re
from html.parser import HTMLParser
from pathlib import Path

import pytest

MISSING = "ModuleNotFoundError: No module named 'heron_kernels'"
SHARD = "ValueError: shard /data/{0}/part-{1}.bin has {1} rows, which its index contradicts"
SIGNATURE = "title: A cause\nwhen: [error: heron_kernels]\nadvice: Build them.\nmust-match: unused\n"


def row(number, body=MISSING, **more):
    return {
        "number": number,
        "created_at": f"2025-01-{number:02}T09:00:00Z",
        "title": "Fails",
        "body": body,
    } | more


def printed(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def links(result):
    """The oldest issue that each one links."""
    return {answer["id"]: min(answer["related"]) for answer in printed(result) if answer["related"]}


@pytest.mark.parametrize("order", [(1, 2, 3), (3, 2, 1), (2, 3, 1)])
def test_replay_links_to_the_first_issue_in_any_order(cli, save, order):
    result = cli("replay", save("issues", map(row, order)), "--json")
    assert links(result) == {2: 1, 3: 1}
    assert tuple(answer["id"] for answer in printed(result)) == order


def test_two_jobs_print_the_same(cli, save):
    """It takes a thousand issues for the look-ups to be shared out too."""
    rows = [row(3, "", title="Thanks") | {"number": number} for number in range(3, 1001)] + [row(1)]
    issues = save("issues", [row(2), *rows])
    alone, together = (cli("replay", issues, "--json", "--jobs", jobs) for jobs in (1, 2))
    assert (together.stdout, links(together), len(printed(together))) == (alone.stdout, {2: 1}, 1000)


def test_links_stay_in_a_repository_or_else_a_file(cli, save):
    first = save("a", [row(1, repo="owner/one"), row(2, repo="owner/two"), row(3), row(4)])
    second = save("b", [row(5, repo="Owner/One"), row(6), {"number": 7, "body": MISSING}])
    assert links(cli("replay", first, second, "--json")) == {4: 3, 5: 1}


def test_a_repeated_row_counts_once(cli, save):
    unnamed = {"title": "Thanks"}
    first = save("a", [row(1), row(2), row(1), row(2, state="open"), unnamed, unnamed])
    second = save("b", [row(2), row(3, "Thanks")])
    result = cli("replay", first, second, first, "--json")
    assert [answer["id"] for answer in printed(result)] == [1, 2, 5, 6, 3]
    assert (result.stderr, result.exit_code) == ("Skipped 9 repeated rows.\n", 0)
    assert "All 5 " in " ".join(cli("replay", first, second).stdout.split())
    assert [group["issues"] for group in printed(cli("discover", first, second, "--json"))] == [[1, 2]]


def test_replay_reads_what_gh_prints(cli, save):
    def listed(number, repository):
        url = f"https://github.com/{repository}/issues/{number}"
        return {"number": number, "createdAt": row(number)["created_at"], "body": MISSING, "url": url}

    issues = save(
        "gh.json", json.dumps([listed(3, "owner/one"), listed(2, "owner/two"), listed(1, "owner/one")])
    )
    assert links(cli("replay", issues, "--json")) == {3: 1}


def test_a_time_may_lack_its_zone_but_must_be_a_time(cli, save):
    rows = [row(1, created_at="2025-01-01 08:00"), row(2), row(3, created_at="last week")]
    result = cli("replay", save("issues", rows), "--json")
    assert result.stderr == "issues:3: `created_at` must be like 2025-01-31T09:00:00Z\n"
    assert (links(result), result.exit_code) == ({2: 1}, 1)


@pytest.mark.parametrize(
    ("status", "ending"),
    [
        ({}, ""),
        ({"state": "open"}, " That issue is still open."),
        ({"state": "closed", "closed_at": "2025-01-02T00:00:00Z"}, " That issue is closed."),
        ({"state": "closed", "closed_at": "2025-01-09T00:00:00Z"}, " That issue is still open."),
        (
            {"state": "CLOSED", "closedAt": "2025-01-02", "stateReason": "NOT_PLANNED"},
            " That issue was closed as not planned.",
        ),
        ({"state": "closed", "closed_at": "soon", "author": 7, "labels": 3}, ""),
    ],
)
def test_replay_says_only_what_was_known_when_the_issue_was_filed(cli, save, status, ending):
    first, second = printed(cli("replay", save("issues", [row(1, **status), row(5)]), "--json"))
    assert second["comment"].startswith(f"The same error appears in #1.{ending}\n")
    assert [(it["similar"], it["related"]) for it in (first, second)] == [([], []), ([1], [1])]


def test_an_issue_that_was_transferred_in_later_is_not_an_earlier_one(cli, save):
    rows = [row(2), row(9, created_at=row(1)["created_at"])]
    assert [it["similar"] for it in printed(cli("replay", save("issues", rows), "--json"))] == [[], []]


def test_replay_links_neither_a_reporters_own_issue_nor_from_a_maintainers(cli, save):
    rows = [
        row(1, author="ana"),
        row(2, author={"login": "Ana"}),
        row(3, author_association="MEMBER"),
        row(4),
    ]
    result = cli("replay", save("issues", rows), "--json")
    assert (links(result), printed(result)[1]["similar"]) == ({4: 1}, [1])


def test_check_takes_an_export_as_its_history(cli, save):
    issue, export = (
        save("issue.md", MISSING),
        save("issues", [row(1, repo="lab/heron", state="closed"), row(2, "Thanks", repo="lab/heron")]),
    )
    assert printed(cli("check", issue, "--history", export, "--json"))[0]["related"] == [1]
    assert "#1 (linked)\n    Fails [closed]\n" in cli("check", issue, "--history", export).stdout
    for rows, message in [
        ([row(1, repo="a/b"), row(2, repo="c/d")], "more than one"),
        ([{"title": "A"}], "no issue"),
    ]:
        result = cli("check", issue, "--history", save("other", rows))
        assert (result.exit_code, result.stderr.startswith(f"other: holds {message}")) == (1, True)


def test_against_lists_only_what_changes(cli, save):
    save("new/signatures/local/kernels.yaml", SIGNATURE)
    save("old/config.yaml", "")
    issues = save("issues", [row(2), row(1), row(3, "Thanks")])
    arguments = "replay", issues, "--config", "new", "--against", "old"
    lines = cli(*arguments).stdout.splitlines()
    assert lines[:2] == ["#2  Fails", "    (an earlier issue) → local/kernels"]
    assert lines[-1] == "2 of 3 issues are answered differently."
    changes = [
        (it["id"], it["before"]["signature"], it["signature"]) for it in printed(cli(*arguments, "--json"))
    ]
    assert changes == [(2, None, "local/kernels"), (1, None, "local/kernels")]


def test_the_page_shows_replies_and_keeps_reporters_text_as_text(cli, save):
    markup = "<img src=x>"
    save(
        "own/signatures/local/a.yaml",
        "title: A\nwhen: [error: '/bad (?P<it>.+)/']\nadvice: Drop {it}.\nmust-match: x",
    )
    issues = save(
        "issues", [row(1, f"OSError: bad `{markup}", title=markup, url="javascript:x"), row(2, "Thanks")]
    )
    cli("replay", issues, "--config", "own", "--html", "page.html")
    tags, texts, parser = set(), [], HTMLParser()
    parser.handle_starttag, parser.handle_data = lambda tag, _: tags.add(tag), texts.append
    parser.feed(Path("page.html").read_text(encoding="utf-8"))
    assert not tags & {"img", "script", "link"}
    assert "javascript:" not in Path("page.html").read_text(encoding="utf-8")
    assert {"local/a", "50.0%", "Cause: A", f"'{markup}", f"OSError: bad `{markup}", f" {markup}"} <= set(
        texts
    )


def test_the_page_of_a_comparison_shows_both_replies(cli, save):
    save("new/signatures/local/kernels.yaml", SIGNATURE)
    save("old/config.yaml", "")
    issues = save("issues", [row(1, title="The first"), row(2), row(3, "Thanks")])
    cli("replay", issues, "--config", "new", "--against", "old", "--html", "page.html")
    page = " ".join(re.sub("<[^>]+>", " ", Path("page.html").read_text(encoding="utf-8")).split())
    assert "2 of 3 issues are answered differently than with old" in page
    assert "under the earlier rules would have replied The same error appears in #1 The first" in page
    assert page.count("Build them.") == 2


def test_an_empty_file_still_gives_a_page(cli, save):
    assert cli("replay", save("issues", ""), "--html", "page.html").exit_code == 0
    assert "<b>0</b> of 0 issues" in Path("page.html").read_text(encoding="utf-8")


def test_a_page_replaces_only_a_page(cli, save):
    issues = save("issues", [row(1)])
    assert [cli("replay", issues, "--html", "page.html").exit_code for _ in range(2)] == [0, 0]
    result = cli("replay", issues, "--html", issues)
    assert result.stderr.startswith("issues: exists, and is not a page")
    assert json.loads(Path(issues).read_text()) == row(1)


@pytest.mark.parametrize(("year", "order"), [(2024, [[1, 2, 3, 4], [5, 6]]), (2022, [[5, 6], [1, 2, 3, 4]])])
def test_discover_ranks_by_recent_issues(cli, save, year, order):
    old = [row(n, SHARD.format("a", n), created_at=f"{year}-12-0{n}") for n in range(1, 5)]
    groups = printed(cli("discover", save("issues", [*old, row(5), row(6)]), "--json"))
    assert [group["issues"] for group in groups] == order
    assert {(group["first"], group["last"]) for group in groups} == {
        (f"{year}-12-01", f"{year}-12-04"),
        ("2025-01-05", "2025-01-06"),
    }


def test_discover_needs_no_dates(cli, save):
    assert cli("discover", save("issues", [{"title": "Fails", "body": MISSING}] * 2)).stdout.startswith(
        f"2 issues: {MISSING}\n    1  Fails\n"
    )


def test_the_loop_from_discover_to_replay(cli, save):
    explained = "_pickle.UnpicklingError: invalid load key, 'v'."
    bodies = [MISSING, MISSING, *(SHARD.format(*it) for it in zip("abc", (4, 55, 6), strict=True))]
    issues = save("issues", [row(n, body) for n, body in enumerate([*bodies, explained, explained], 1)])
    assert [group["issues"] for group in printed(cli("discover", issues, "--json"))] == [[3, 4, 5], [1, 2]]
    assert cli("discover", issues, "--top", 1).stdout.splitlines()[:2] == [
        "3 issues, 2025-01-03 to 2025-01-05: ValueError: shard … has … rows, which its index contradicts",
        "    2025-01-05  #5  Fails",
    ]

    cli(
        "draft",
        "-",
        "--advice",
        "Index it again.",
        "--output",
        "own/signatures/data/shard.yaml",
        stdin=bodies[2],
    )
    assert cli("lint", "own").stdout == "No problems in 1 signature.\n"
    answers = printed(cli("replay", issues, "--config", "own", "--json"))
    assert [answer["id"] for answer in answers if answer["signature"] == "data/shard"] == [3, 4, 5]
    assert [group["issues"] for group in printed(cli("discover", issues, "--config", "own", "--json"))] == [
        [1, 2]
    ]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["draft", "kept", "--advice", "Wait."], "kept: no error was found in it"),
        (["draft", "error", "--advice", " "], "error: the advice is empty"),
        (["draft", "error", "--advice", "Set {this}."], "error: the draft would not pass lint: unknown"),
        (["draft", "error", "--advice", "Wait.", "--output", "kept"], "kept: File exists"),
        (["replay", "error", "--against", "absent"], "absent: no such folder"),
        (["replay", "error", "--html", "absent/page.html"], "absent/page.html: No such file"),
        (["discover", "absent"], "absent: No such file"),
        (["init", "kept"], "kept/schemas: Not a directory"),
    ],
)
def test_bad_input_gets_one_line_and_loses_nothing(cli, save, arguments, message):
    save("error", MISSING)
    save("kept", "Thanks")
    result = cli(*arguments)
    assert result.stderr.startswith(message)
    assert (result.stderr.count("\n"), result.exit_code, Path("kept").read_text()) == (1, 1, "Thanks")


def test_the_starter_folder_passes_lint_with_its_suggestions_switched_on(cli):
    cli("init")
    folder = Path(".github/ml-triage")
    assert cli("lint", folder).stdout == "No problems in 1 signature.\n"
    for path in folder.rglob("*.yaml"):
        text = path.read_text()
        assert (path.parent / re.search(r"\$schema=(\S+)", text)[1]).is_file()
        path.write_text(re.sub(r"(?m)^# (?!yaml-)(?=[a-z-]+: )", "", text))
    assert "\nmode: shadow" in (folder / "config.yaml").read_text()
    assert cli("lint", folder).exit_code == 0


def test_init_suggests_the_faq_until_config_names_one(cli, save):
    for path in ("FAQ.md", "docs/a, b/troubleshooting.md", "README.md", "vendor/FAQ.md"):
        save(path, "## Why?")
    line, config = "faq: [FAQ.md, 'docs/a, b/troubleshooting.md']", Path(".github/ml-triage/config.yaml")
    assert cli("init").stdout.endswith(f"{line}\n")
    assert f"\n# {line}\n" in config.read_text()
    config.write_text(line)
    assert "faq" not in cli("init").stdout
    assert cli("lint", config.parent).exit_code == 0


def test_init_keeps_what_is_there(cli, save):
    save("own/config.yml", "mode: labels")
    save("own/signatures/local/a.yaml", SIGNATURE)
    cli("init", "own")
    assert sorted(path.name for path in Path("own").rglob("*.y*ml")) == [
        "a.yaml",
        "config.yml",
        "details.yaml",
        "reading.yaml",
    ]
    assert Path("own/config.yml").read_text() == "mode: labels"


@pytest.mark.parametrize("name", ["issues.jsonl", "issues.json", "issues.jsonl.gz"])
def test_draft_and_check_take_an_issue_from_an_export_and_never_the_raw_json(cli, name):
    rows = [row(1), row(2, SHARD.format("a", 4))]
    text = json.dumps(rows, indent=1) if name.endswith("json") else "\n".join(map(json.dumps, rows))
    Path(name).write_bytes(gzip.compress(text.encode()) if name.endswith("gz") else text.encode())
    assert "which its index contradicts/" in cli("draft", name, 2, "--advice", "Index it.").stdout.replace(
        "\\", ""
    )
    assert printed(cli("check", name, 1, "--json"))[0]["error"] == MISSING
    for number, message in [((), "a file of issues; give one's number after it"), ((3,), "holds no issue 3")]:
        result = cli("draft", name, *number, "--advice", "Index it.")
        assert (result.exit_code, result.stdout, result.stderr) == (1, "", f"{name}: {message}\n")


def test_replay_compares_its_labels_with_the_maintainers(cli, save):
    save("own/config.yaml", "topics: {windows: 'OS: Windows'}")
    rows = [
        row(1, "", title="No wheel for Windows", labels=["os: windows"]),
        row(2, "", title="Windows paths break", labels=["bug"]),
        row(3, "", title="Paths with backslashes break", labels=[{"name": "OS: Windows"}]),
        row(4, "", title="Unlabelled, on Windows"),
    ]
    result = cli("replay", save("issues", rows), "--config", "own", "--html", "page.html")
    assert "OS: Windows 1 1 (#2) 1 (#3)" in " ".join(result.stdout.split())
    page = " ".join(re.sub("<[^>]+>", " ", Path("page.html").read_text(encoding="utf-8")).split())
    assert "OS: Windows 1 1 1 Only ours #2 Windows paths break Only theirs #3 Paths with" in page


def test_a_signature_that_has_stopped_matching_stands_out(cli, save):
    save("own/signatures/local/kernels.yaml", SIGNATURE)
    steady = "_pickle.UnpicklingError: invalid load key, 'v'."
    rows = [row(n, steady if n % 4 == 0 else MISSING if n < 7 else "Thanks") for n in range(1, 25)]
    lines = cli("replay", save("issues", rows), "--config", "own").stdout.splitlines()
    trends = {line.split()[0]: line.split()[3:] for line in lines[1:3]}
    assert trends == {
        "local/kernels": ["█▄█·········", "stopped"],
        "model-files/lfs-pointer": ["·█·█·█·█·█·█"],
    }
