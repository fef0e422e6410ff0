import pyromark
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.authoring import ask, own, signature, with_signatures

WHEN = "when: [error: boom]"
BOOM = "RuntimeError: boom"


def test_a_whole_reply():
    body = (
        "W dso_loader.cc:64] Could not load dynamic library 'libcudart.so.11.0'; dlerror: not found\n"
        "NotFoundError: /src/bazel-out/warp_ops.so: undefined symbol: _ZNK10tensorflow6Tensor4dimsEv"
    )
    assert ask(body).plan.comment.split("\n\n") == [
        "**Likely cause: An op built for a different TensorFlow release**",
        "`warp_ops.so` needs `tensorflow::Tensor::dims() const`, which your TensorFlow does not provide.",
        "Delete the build output and cache (`bazel clean --expunge`), "
        "then rebuild with the Python that runs it.",
        "If it came prebuilt, install the TensorFlow release that it was made for.",
        "Background: [ops must match their TensorFlow release](https://redirect.github.com/tensorflow/text/issues/428).",
        "The `libcudart.so.11.0` line is only a warning.",
        "**If that doesn't fix it, please add:**\n"
        '- your TensorFlow version: `python -m pip list | grep -i -E "tensorflow|tf-nightly"`',
        "<sub>Automated reply from ml-triage · `abi-symbol/tf-op-version-skew` · Wrong? React with 👎.</sub>",
    ]


def test_a_paragraph_that_is_undecided_or_lacks_a_value_is_left_out():
    advice = "[Always., 'You have {version.torch}.', {when: [os: windows], say: On Windows.}]"
    rules = with_signatures(a=signature(WHEN, advice=advice))
    assert ask(BOOM, rules=rules).plan.comment.split("\n\n")[1:-1] == ["Always."]
    known = ask(f"torch 2.1.0 on Windows\n\n{BOOM}", rules=rules).plan.comment
    assert known.split("\n\n")[1:-1] == ["Always.", "You have `2.1.0`.", "On Windows."]


def test_a_table_is_looked_up_by_series():
    text = signature(
        WHEN, "lookup: {pairs: version.torch}", advice="[Hm., 'Run `pip install ops=={pairs.ops}`.']"
    )
    rules = own(
        {"signatures/local/a.yaml": text, "tables/pairs.csv": "\ufeffTorch; Ops\r\n\r\n2.1; 0.10\r\n"}
    )
    assert "`pip install ops==0.10`" in ask(f"torch 2.1.2\n{BOOM}", rules=rules).plan.comment
    assert "pip install" not in ask(f"torch 2.10.0\n{BOOM}", rules=rules).plan.comment


@pytest.mark.parametrize(
    ("stated", "says", "asks"),
    [
        ("1.3.9", "so upgrade", ()),
        ("1.4.0", "may be a regression", ()),
        ("1.4.0+cu121", "may be a regression", ()),
        ("1.3.9rc1", "so upgrade", ()),
        *((it, "fixed in heron 1.4.", ()) for it in ("1.4.0.dev20240701", "1.4.0rc1", "1.5.0a0+git1a2b3c4")),
        ("latest", "fixed in heron 1.4.", ("heron",)),
    ],
)
def test_fixed_in(stated, says, asks):
    plan = ask(
        f"heron {stated}\n\n{BOOM}", rules=with_signatures(a=signature(WHEN, "fixed-in: heron 1.4"))
    ).plan
    assert says in plan.comment
    assert plan.asks == asks


@pytest.mark.parametrize(
    ("repository", "host"), [("lab/heron", "github.com"), ("lab/other", "redirect.github.com")]
)
def test_a_link_says_how_sure_it_is_and_leaves_no_backlink_elsewhere(repository, host):
    fix = "fix: {url: 'https://github.com/lab/heron/pull/7', text: a patch, status: suspected}"
    comment = ask(BOOM, rules=with_signatures(a=signature(WHEN, fix)), repository=repository).plan.comment
    assert f"Suspected fix, not confirmed: [a patch](https://{host}/lab/heron/pull/7)." in comment


QUOTING = with_signatures(
    a=signature("when: [error: '/boom(?P<rest>(?s:.)+)/']", advice="It said {rest}, {rest}.")
)
MARKUP = [
    "`",
    "``",
    "@owner",
    "#12",
    "[a](https://example.org)",
    "<img src=x>",
    "-->",
    "\n",
    "\\",
    "{rest}",
    "**",
    " ",
    "\ud800",
]


def test_a_secret_in_a_quoted_value_is_masked():
    assert "`with [masked]`" in ask(f"{BOOM} with hf_{'a1' * 17}", rules=QUOTING).plan.comment


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(MARKUP) | st.text(max_size=3), max_size=12).map("".join))
def test_whatever_is_quoted_stays_inside_its_code_span(text):
    def outside_code(body):
        comment = ask(body, rules=QUOTING).plan.comment
        return [
            event for event in pyromark.events(comment) if not (isinstance(event, dict) and "Code" in event)
        ]

    assert outside_code(f"{BOOM} x{text}") == outside_code(f"{BOOM} x")
