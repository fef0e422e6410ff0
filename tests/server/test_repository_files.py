"""The issue forms and the FAQ travel with the rule files, and come out the same from GitHub and from disk."""

import pytest

from bot.disk import load_rules
from bot.github.repository import Repository
from bot.history.memory import MemoryHistory
from bot.rules import RulesError
from bot.server.handlers.pull_requests import PullRequestCheck
from bot.server.handlers.rule_files import RuleFileCache
from bot.store.repositories import Repositories
from bot.triage.tasks import rules_from
from bot.triage.workers import InProcess
from tests.issue_forms import BUG_FORM, BUG_TEMPLATE

CONFIG = ".github/ml-triage/config.yaml"
FORM = ".github/ISSUE_TEMPLATE/bug.yml"
FILES = {
    CONFIG: "faq: [./docs/f&q é.md, HELP.md, gone.md]",
    FORM: BUG_FORM,
    ".github/ISSUE_TEMPLATE/Old.MD": "\ufeff" + BUG_TEMPLATE.replace("\n", "\r\n"),
    ".github/ISSUE_TEMPLATE/broken.yaml": "name: Broken",
    ".github/ISSUE_TEMPLATE/config.yml": "blank_issues_enabled: false",
    ".github/ISSUE_TEMPLATE/drafts/next.yml": BUG_FORM,
    "docs/f&q é.md": "## Why is it slow?",
    "HELP.md": "## Where are the logs?",
    "README.md": "# Heron",
}


def write(root, files):
    for path, text in files.items():
        (root / path).parent.mkdir(parents=True, exist_ok=True)
        (root / path).write_bytes(text.encode())
    return root / ".github/ml-triage"


async def live(bot, repository, cache):
    installation = repository.installation.id
    async with bot.app.installation(installation) as client:
        found = await cache.current(client, installation, Repository(repository.id, repository.name))
    return rules_from(found.files)


async def test_github_and_disk_give_the_same_values(bot, github, repository, sqlite, tmp_path):
    repository.push(FILES)
    cache = RuleFileCache(sqlite, InProcess())
    fetched, read = await live(bot, repository, cache), load_rules(write(tmp_path, FILES))
    assert (fetched.forms, fetched.form_problems) == (read.forms, read.form_problems)
    for rules in fetched, read:
        assert [(it.path, it.anchor) for it in rules.faq] == [
            ("docs/f&q é.md", "why-is-it-slow"),
            ("HELP.md", "where-are-the-logs"),
        ]
        assert [form.path.rpartition("/")[2] for form in rules.forms] == ["Old.MD", "bug.yml"]
        assert [it.file for it in rules.form_problems] == [".github/ISSUE_TEMPLATE/broken.yaml"]
        assert ["no file `gone.md`" in it.message for it in rules.problems] == [True]
    assert await Repositories(sqlite).faq(repository.id) == ["docs/f&q é.md", "HELP.md", "gone.md"]

    github.calls.clear()
    assert await live(bot, repository, cache) is fetched
    assert github.calls_to("/repos/") == []


@pytest.mark.parametrize(
    ("is_private", "own", "expected"),
    [
        (False, {}, 1),
        (False, {CONFIG: "mode: reply"}, 1),
        (True, {}, 0),
        (False, {".github/ISSUE_TEMPLATE/config.yml": ""}, 0),
    ],
)
async def test_the_owners_public_forms_stand_in(bot, github, repository, sqlite, is_private, own, expected):
    owners = github.repository(repository.installation)
    owners.name, owners.is_private = "owner/.github", is_private
    owners.push({FORM: BUG_FORM})
    repository.push(own)
    assert len((await live(bot, repository, RuleFileCache(sqlite, InProcess()))).forms) == expected


async def test_forms_of_its_own_leave_a_repository_its_owners_rule_files(bot, github, repository, sqlite):
    owners = github.repository(repository.installation)
    owners.name = "owner/.github"
    owners.push({CONFIG: "mode: shadow\nfaq: HELP.md", "HELP.md": "## The owner's"})
    repository.push({FORM: BUG_FORM, "HELP.md": "## Its own"})
    rules = await live(bot, repository, RuleFileCache(sqlite, InProcess()))
    assert (rules.settings.mode, len(rules.forms), [it.title for it in rules.faq]) == (
        "shadow",
        1,
        ["Its own"],
    )


@pytest.mark.parametrize(("added", "conclusion"), [({"HELP.md": "## Why?"}, "success"), ({}, "failure")])
async def test_a_check_reads_the_faq_at_its_commit_and_ignores_a_broken_form(
    bot, repository, added, conclusion
):
    repository.push({FORM: "name: Broken"})
    pull = repository.propose({CONFIG: "faq: HELP.md", **added})["pull_request"]
    home, cache = Repository(repository.id, repository.name), bot.resources.rule_files
    async with bot.app.installation(repository.installation.id) as client:
        check = PullRequestCheck(client, home, cache, InProcess(), MemoryHistory())
        await check.run(pull["number"], pull["head"]["sha"])
    assert [run["conclusion"] for run in repository.git.check_runs] == [conclusion]


@pytest.mark.parametrize(
    "path", ["../outside.md", "docs/../../outside.md", r"..\outside.md", "C:/a.md", ".env"]
)
def test_a_faq_is_a_markdown_file_within_the_repository(tmp_path, path):
    with pytest.raises(RulesError, match=r"config\.yaml:1: faq: "):
        load_rules(write(tmp_path, {CONFIG: f"faq: '{path}'"}))


def test_no_symbolic_link_is_followed(tmp_path):
    write(tmp_path / "outside", {"faq.md": "## Private", "bug.yml": BUG_FORM})
    folder = write(root := tmp_path / "heron", {CONFIG: "faq: [faq.md, docs/faq.md]"})
    (root / "faq.md").symlink_to(tmp_path / "outside/faq.md")
    for link in ("docs", ".github/ISSUE_TEMPLATE"):
        (root / link).symlink_to(tmp_path / "outside")
    rules = load_rules(folder)
    assert (rules.faq, rules.forms, len(rules.problems)) == ((), (), 2)


def test_only_a_checkouts_own_folder_brings_its_forms(tmp_path, monkeypatch):
    for folder in write(tmp_path, {FORM: BUG_FORM}), tmp_path / ".github/other":
        folder.mkdir()
        monkeypatch.chdir(folder)
        assert len(load_rules(folder.relative_to(folder)).forms) == (folder.name == "ml-triage")
