import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.github.files import with_owners
from bot.rules import RulesError
from bot.rules.loading import LARGEST_FILE, MOST_FILES
from bot.triage.tasks import validate
from tests.authoring import ask, own, signature

FILE = "signatures/local/a.yaml"
WHEN = "when: [error: boom]"
GOOD = signature(WHEN)


def problems(files):
    try:
        return [str(problem) for problem in own(files).problems]
    except RulesError as error:
        return [str(problem) for problem in error.problems]


@pytest.mark.parametrize(
    ("text", "line", "message"),
    [
        (signature(WHEN, "neds: [torch]"), 3, "unknown key `neds`; did you mean `needs`?"),
        (signature("when:", "  - error: a", "  - eror: b"), 4, "did you mean `error`?"),
        (signature(), 1, "`when` is required"),
        (signature("when:", "  - error:"), 3, "a condition has no value"),
        (
            signature(WHEN, "needs:", "  - torch", "  - tensorflw"),
            5,
            "unknown detail `tensorflw`; did you mean `tensorflow`?",
        ),
        (signature("when:", "  - error: a", "  - is: hang"), 4, "unknown term `hang`; did you mean `hangs`?"),
        (signature(WHEN, "supersedes: local/b"), 3, "unknown signature `local/b`"),
        (signature(WHEN, "supersedes: local/a"), 3, "supersede each other"),
        (signature(WHEN, "lookup: {torsh: version.torch}"), 3, "unknown table `torsh`"),
        (
            signature(WHEN, advice="[Plain., 'See {symbl}.']"),
            3,
            "unknown placeholder `symbl`; did you mean `symbol`?",
        ),
        (signature(WHEN, advice="See {symbol}."), 3, "could come out empty"),
        (signature(WHEN, advice="[Plain., 'Run `rm {library}`.']"), 3, "can't go into code"),
        (
            signature(WHEN, advice="[Plain., 'See https://example.org/{symbol}']"),
            3,
            "can't go into code, a URL",
        ),
        (signature("when: [os: linux]"), 2, "needs a condition on text"),
        (signature("when: [error: a, os: beos]"), 2, "'linux', 'macos' or 'windows'"),
        (signature("when: [error: a, installed: torch 2]"), 2, "is not like `torch>=2.7`"),
        (signature("when: [error: a, compare: memory.fre > 1 GiB]"), 2, "did you mean `free`?"),
        (signature("when: [error: '/(a/']"), 2, "not a valid regular expression"),
        (signature("when: [error: '/(?:a{1000}){1000}/']"), 2, "repeats multiply past the limit"),
        (signature(f"when: [error: '/{'(' * 500}a{')' * 500}/']"), 2, "nest past the limit"),
        (signature("when:", "  - error: ValueError: bad"), 3, "single quotes"),
        (signature("when:", "  - error: OMP Error #15"), 3, "drops the rest of the line"),
        (signature(WHEN, advice="{library} is missing."), 3, "single quotes"),
        (signature(r'when: [error: "/\d/"]'), 2, "single quotes around a pattern"),
        (signature(WHEN, "when: [log: other]"), 3, "`when` is given twice"),
        (signature("when: &all [error: a]", "unless: *all"), 3, "aliases and tags are not supported"),
        (signature("when: " + "[" * 30 + "]" * 30), 2, "nested more than 20 levels"),
        (GOOD + "\n#" + "x" * LARGEST_FILE, 1, "larger than the limit of 128 KiB"),
        (signature("when:", "\t- error: a"), 3, "not tabs"),
        (signature(f"when: [error: [{'a, ' * 4000}]]"), 2, "limit of 4,000 keys and values"),
        (GOOD.encode("utf-16"), 1, "not saved as UTF-8"),
    ],
    ids=lambda value: value[:40] if isinstance(value, str) and "\n" not in value else "",
)
def test_a_mistake_is_named_with_its_line(text, line, message):
    (problem,) = problems({FILE: text})
    assert problem.startswith(f"own/{FILE}:{line}: ")
    assert message in problem


def test_a_broken_signature_is_left_out_and_the_rest_work():
    rules = own({FILE: GOOD, "signatures/local/b.yaml": "title: ["})
    assert len(rules.problems) == 1
    assert ask("RuntimeError: boom", rules=rules).plan.signature == "local/a"


@pytest.mark.parametrize(
    ("config", "message"),
    [
        ("mode: quiet", "own/config.yaml:1: mode: Input should be 'reply', 'labels' or 'shadow'"),
        (
            "\ndisable: [distrbuted]",
            "own/config.yaml:2: unknown signature or category `distrbuted`; did you mean `distributed`?",
        ),
        (
            "labels: {distrbuted: x}",
            "own/config.yaml:1: unknown category `distrbuted`; did you mean `distributed`?",
        ),
        ("disable: true", "own/config.yaml:1: unknown signature or category `true`"),
    ],
)
def test_broken_settings_stop_everything(config, message):
    with pytest.raises(RulesError) as error:
        own({"config.yaml": config})
    assert str(error.value) == message


@pytest.mark.parametrize("twin", ["config.yml", "Config.yaml"])
def test_two_files_of_settings_stop_everything(twin):
    with pytest.raises(RulesError, match="is there too"):
        own({"config.yaml": "", twin: "mode: shadow"})
    listing = {"config.yaml": b"", twin: b"mode: shadow"}
    assert validate(tuple(with_owners({FILE: GOOD.encode()}, listing).items())).settings is None


@pytest.mark.parametrize(
    "config", ["disable: local/b", "disable: gears", "labels: {gears: x}", "topics: {gears: x}"]
)
def test_the_name_of_a_deleted_file_is_a_problem_that_stops_nothing(config):
    rules = own({FILE: GOOD, "config.yaml": config})
    assert ["remove it" in problem.message for problem in rules.problems] == [True]
    assert ask("RuntimeError: boom", rules=rules).plan.signature == "local/a"


def test_a_misspelt_id_still_switches_its_signature_off():
    rules = own({"config.yaml": "disable: gpu-setup/tf-log-nosie"})
    assert len(rules.problems) == 1
    assert rules.signatures.keys() - {rule.id for rule in rules.enabled} == {"gpu-setup/tf-log-noise"}


@pytest.mark.parametrize(
    "files",
    [
        {"signatures/local/a.yml": GOOD},
        {"Signatures/Local/A.YAML": GOOD},
        {FILE: GOOD.replace("\n", "\r\n").encode("utf-8-sig")},
        {
            FILE: "\n\n" + signature("when: {error: boom}  # one value, not a list") + "\n\n",
            "config.yaml": "# empty\n",
        },
    ],
)
def test_files_work_as_people_save_them(files):
    assert (
        ask("RuntimeError: boom", rules=own(files)).plan
        == ask("RuntimeError: boom", rules=own({FILE: GOOD})).plan
    )


def test_scalars_stay_strings():
    rules = own({FILE: signature("when: [error: 3.10, error: no]")})
    assert ask("RuntimeError: no 3.10", rules=rules).plan.signature == "local/a"
    assert ask("RuntimeError: no 3.1", rules=rules).plan.signature is None


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"signatures/a.yaml": GOOD}, "a signature belongs in signatures/CATEGORY/NAME.yaml"),
        ({"confg.yaml": "mode: labels"}, "did you mean `config.yaml`?"),
        ({FILE: GOOD, "signatures/local/a.yml": GOOD}, "has the same name as"),
        ({"tables/t.csv": "a b\n1 2"}, "separated by commas"),
        ({"tables/torch.csv": "torch,cuda\n2.1,12"}, "must name torch, torchvision,"),
        ({"tables/t.csv": "a,b\n1,2,3"}, "t.csv:2: 3 cells"),
        ({"tables/t.csv": "a,b\n1,2\n1,3"}, "t.csv:3: `1` has a row already"),
        ({"details.yaml": "gpu:\n  ask: it\n  given-when: [is: nothing]"}, "details.yaml:3: unknown term"),
        (
            dict.fromkeys((f"tables/{n}.csv" for n in range(MOST_FILES + 1)), ""),
            "more than the limit of 2,000 files",
        ),
    ],
)
def test_no_file_is_passed_over_in_silence(files, message):
    (problem,) = problems(files)
    assert message in problem


PIECES = [
    *GOOD.splitlines(),
    "\n",
    "\n  - ",
    ": ",
    "[",
    "]",
    "{",
    "}",
    "'",
    '"',
    "/",
    "&a ",
    "*a",
    "!!int ",
    "? ",
    "---",
    "any",
    "is",
    "installed",
    "lookup",
    "fix",
    "fixed-in",
]


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=4), max_size=25).map("".join))
def test_any_text_either_loads_or_is_explained(text):
    found = problems({FILE: text.encode(), "tables/t.csv": text.encode(), "details.yaml": text.encode()})
    assert any(FILE in problem for problem in found) or "local/a" in own({FILE: text.encode()}).signatures


def test_keys_are_added_to_a_built_in_detail():
    built_in = own({}).details["cuda"]
    rules = own({"details.yaml": "cuda: {given-when: [log: heron-env], command: heron env}"})
    detail = rules.details["cuda"]
    assert (rules.problems, detail.ask, detail.command.posix) == ((), built_in.ask, "heron env")
    assert (detail.given_when[:-1], detail.skip_when) == (built_in.given_when, built_in.skip_when)


def test_a_detail_with_its_own_request_replaces_the_built_in_one():
    assert own({"details.yaml": "cuda: {ask: your CUDA}"}).details["cuda"].given_when == ()


def test_an_addition_to_a_misspelt_detail_is_explained():
    (problem,) = problems({"details.yaml": "cudda: {command: heron env}"})
    assert problem.endswith(":1: `ask` is required for an unknown detail `cudda`; did you mean `cuda`?")
