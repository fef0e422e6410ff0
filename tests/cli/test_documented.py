"""The commands that the README and docs/commands.md show, each as a fresh process against the fake GitHub."""

import asyncio
import os
import pkgutil
import re
import shlex
import shutil
import subprocess
import sys
import sysconfig
from itertools import product
from pathlib import Path

import pytest

import bot.cli
from tests.running import ADMIN, EXAMPLES, ROOT, Server

# What a user would type for each placeholder, by the words before it. The longest match applies.
VALUES = {
    "OWNER/REPO": "{repository}",
    "URL": "https://github.com/{repository}/issues/1",
    "FILE": "examples/abi-symbol.md",
    "FILE...": "issues.jsonl",
    "FILE NUMBER": "issues.jsonl 1",
    "URL NUMBER": "https://github.com/{repository}/issues/1",
    "--history FILE": "--history issues.jsonl",
    "--output FILE": "--output new",
    "--html FILE": "--html new",
    "…": "issues.jsonl",
    "DIR": "own",
    "ID": "model-files/lfs-pointer",
    "N": "2",
    "T": "Fails",
    "TEXT": "Rebuild.",
}
PLACEHOLDER = re.compile(rf"(?<!\S)(?:{'|'.join(map(re.escape, sorted(VALUES, key=len)[::-1]))})(?!\S)")
# These build the checkout's own environment, or test it. `make run` is `ml-triage serve`.
DEVELOPMENT = {"make install", "make test"}


def documented():
    """Each command line without `ml-triage`: once with no optional part, and once with all of them."""
    readme, manual = ((ROOT / name).read_text(encoding="utf-8") for name in ("README.md", "docs/commands.md"))
    usages = re.findall(r"(?m)^\| `(.+?)` \|", re.search(r"(?s)\| Command \|.+?\n\n", manual)[0])
    for text in (readme, manual):
        blocks = "".join(re.findall(r"(?s)```(?:sh|bash|console)\n(.+?)```", text))
        usages += [line.partition(" #")[0].removeprefix("$ ").strip() for line in blocks.splitlines() if line]
        usages += re.findall(r"`((?:\.venv/bin/)?ml-triage [^`]+|make [^`]+)`", text)
    lines = set()
    for usage, optional in product(set(usages) - DEVELOPMENT, ("", r"\1")):
        usage = re.sub(r"^(\.venv/bin/)?ml-triage ", "", usage.replace("make run", "serve"))
        choices = (word.split(r"\|") for word in re.sub(r"\[(.+?)\]", optional, usage).split())
        lines.update(map(" ".join, product(*choices)))
    return sorted(lines)


def arguments(line, repository):
    filled = PLACEHOLDER.sub(lambda found: VALUES[found[0]], line)
    assert not re.search(r"\b[A-Z]+\b", filled), f"add the placeholders of `{line}` to VALUES"
    return shlex.split(filled.format(repository=repository))


@pytest.fixture
def environment(github, repository, tmp_path):
    for body in EXAMPLES.values():
        repository.issue(body)
    repository.installation.tokens.append("a-persons-token")
    usual = {"PATH": os.environ["PATH"], "HOME": str(tmp_path)}
    return usual | {"GITHUB_API_URL": github.url, "GITHUB_TOKEN": "a-persons-token"}


async def succeeds(command, folder, environment):
    """In a thread, since the fake answers on this one."""
    options = {"cwd": folder, "env": environment, "capture_output": True, "encoding": "utf-8"}
    result = await asyncio.to_thread(subprocess.run, command, **options)
    assert (result.returncode, "Traceback" in result.stderr) == (0, False), (command, result)
    assert result.stdout or result.stderr or "--json" in command, command
    return result.stdout


def test_the_manual_has_every_command_and_no_command_hides_a_module():
    commands = bot.cli.app.registered_commands
    assert {line.split()[0] for line in documented()} == {it.name for it in commands if not it.hidden}
    assert all(arguments(line, "lab/heron") for line in documented())
    modules = {module.name for module in pkgutil.iter_modules(bot.cli.__path__)}
    assert not modules & {command.callback.__name__ for command in commands}


async def test_preview_writes_its_page_in_a_fresh_process(environment, repository, tmp_path):
    command = [sys.executable, "-m", "bot", "preview", repository.name]
    output = await succeeds(command, tmp_path, environment | {"PYTHONPATH": str(ROOT)})
    (page,) = tmp_path.glob("*.html")
    assert page.resolve().as_uri() in output
    assert "Usual cause: A CUDA library" in page.read_text(encoding="utf-8")


@pytest.fixture
def installed(tmp_path):
    """The wheel's `ml-triage`, in an environment that borrows this one's libraries but not the checkout."""
    folder, uv = tmp_path / "venv", [sys.executable, "-m", "uv", "--quiet"]
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True)
    subprocess.run([*uv, "venv", "--python", sys.executable, folder], check=True)
    subprocess.run(
        [*uv, "pip", "install", "--no-deps", "--python", folder, *tmp_path.glob("*.whl")], check=True
    )
    (packages,) = folder.glob("lib/*/site-packages")
    (packages / "libraries.pth").write_text(sysconfig.get_path("purelib"))
    return folder / "bin/ml-triage"


@pytest.mark.ci
async def test_every_documented_command_runs_from_the_wheel(
    installed, environment, github, repository, tmp_path
):
    start = tmp_path / "start"
    shutil.copytree(ROOT / "examples", start / "examples")
    await succeeds([installed, "init", "own"], start, environment)
    await succeeds([installed, "export", repository.name, "--output", "issues.jsonl"], start, environment)

    # `doctor` looks at a server that is running.
    environment |= github.environment
    async with Server(tmp_path, environment, (installed, "serve"), cwd=start) as server:
        for at, line in enumerate(documented()):
            if line == "serve":
                assert (await server.request("GET", "/playground", headers=ADMIN))[0] == 200
            else:
                folder = shutil.copytree(start, Path(tmp_path, str(at)))
                await succeeds([installed, *arguments(line, repository.name)], folder, environment)
