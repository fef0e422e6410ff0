"""Times the middle on the largest bodies that GitHub allows, each built to be slow in one way.

python -m benchmarks.odd_input
"""

import resource
import sys
import time

from bot.decide.phases import dry_run
from bot.disk import load_rules
from bot.rules import Rules, RulesError
from bot.rules.loading import LARGEST_FILE, Folder, lay_over
from bot.thread import Thread

LARGEST_BODY = 262_144
SECONDS, MEGABYTES = 2, 300

EXPLODING = "_Z4boom1AIiiE" + "".join(f"S_IS{n}_S{n}_E" for n in "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ")
UNITS = [
    *(
        "a",
        "1.",
        " ",
        "\n",
        "a\n",
        "`",
        "```\n",
        "> ",
        "> ```\nx\n",
        "<!--",
        "[",
        "(",
        "|-|\n",
        "a/",
        "\ud800",
    ),
    *('  File "a", line 1, in f\n', 'File "a", line 1 ', "Traceback (most recent call last):\n", "[rank0]: "),
    *("ValueError: x\n", "error: cannot load it\n", "Killed\n", "undefined symbol: a\n", "a: b\n", "# a\n"),
    *(f"undefined symbol: {EXPLODING}\n", "torch 2.1 ", "no hang ", "OOM ", "libcu", "token=", "://a:"),
    *(
        "password='",
        "--password",
        "curl ",
        "docker login ",
        "cookie: a=",
        "sk-",
        "-",
        "BEGIN PRIVATE KEY-----a ",
    ),
]
LEADS = ["", "```\nRuntimeError: CUDA out of memory ", "It hangs with num_workers=2. "]
SIGNATURES = [
    "title: a\nmust-match: a\nwhen: [log: '/(a|aa)+(?!.)/']",
    "title: a\nmust-match: a\nwhen: [log: '/a{100000000}/']",
    "title: a\nmust-match: a\nwhen:\n" + "- log: /a+b/\n" * 490,
    "title: a\nmust-match: a\nwhen:\n" + "".join(f"- log: /(?:a{{44}}){{44}}{n}/\n" for n in range(490)),
    "title: a\nmust-match: a\nwhen: [log: a]\n" + "".join(f"k{n}: a\n" for n in range(LARGEST_FILE // 11)),
    "a: &a [b, b]\nc: [*a, *a]",
    "[" * LARGEST_FILE,
]


def fill(lead: str, unit: str) -> str:
    return lead + unit * ((LARGEST_BODY - len(lead)) // len(unit.encode(errors="surrogatepass")))


def time_body(body: str, pack: Rules) -> float:
    start = time.process_time()
    dry_run(Thread("Error: it fails on my GPU", body, "lab/heron"), pack)
    return time.process_time() - start


def time_signature(text: str, pack: Rules) -> float:
    start = time.process_time()
    try:
        rules = lay_over(pack, Folder("own", {"signatures/local/a.yaml": text.encode()}))
        dry_run(Thread("", f"```\n{'a' * 200}c\n```"), rules)
    except (RulesError, TimeoutError):
        pass  # refusing in time is the right answer
    return time.process_time() - start


def main() -> None:
    pack = load_rules()
    bodies = [(time_body(fill(lead, unit), pack), unit) for unit in UNITS for lead in LEADS]
    files = [(time_signature(text, pack), text) for text in SIGNATURES]
    for kind, times in ("bodies", bodies), ("rule files", files):
        seconds, worst = max(times)
        print(f"slowest of {len(times)} {kind}: {seconds:.2f} s, {worst[:60]!r}")
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (
        2**20 if sys.platform == "darwin" else 2**10
    )
    print(f"peak memory: {megabytes:.0f} MB")
    sys.exit(max(bodies + files)[0] > SECONDS or megabytes > MEGABYTES)


if __name__ == "__main__":
    main()
