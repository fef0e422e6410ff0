"""A signature's links, and how the report picks among them."""

import re

import pytest

from tests.authoring import ask, own, signature, with_signatures

LINKS = """fix:
  - {when: {os: windows}, url: 'https://example.org/windows', text: a, status: confirmed}
  - {when: {error: twice}, url: 'https://example.org/twice', text: b, status: confirmed}
  - {url: 'https://example.org/general', text: c, status: background}"""
SYMBOL = "ImportError: /env/site-packages/{}.so: undefined symbol: _ZN3c104cuda9SetDeviceEi"
NO_CUDART = "ImportError: libcudart.so.12: cannot open shared object file: No such file or directory"
NO_DRIVER = NO_CUDART.replace("libcudart.so.12", "libcuda.so.1")


def through(*files):
    frames = "".join(f'  File "/env/site-packages/{file}", line 1, in <module>\n' for file in files)
    return f"Traceback (most recent call last):\n{frames}{NO_CUDART}"


@pytest.mark.parametrize(
    ("body", "page"),
    [
        ("RuntimeError: boom", "general"),
        ("RuntimeError: boom twice", "twice"),
        ("OS: Windows 11\n\nRuntimeError: boom twice", "windows"),
    ],
)
def test_the_first_link_that_fits_replaces_the_general_ones(body, page):
    comment = ask(body, rules=with_signatures(a=signature("when: [error: boom]", LINKS))).plan.comment
    assert re.findall(r"example\.org/(\w+)", comment) == [page]


def test_a_links_condition_is_checked():
    text = signature("when: [error: boom]", LINKS.replace("os: windows", "is: hang"))
    (problem,) = own({"signatures/local/a.yaml": text}).problems
    assert (problem.line, problem.message) == (4, "unknown term `hang`; did you mean `hangs`?")


@pytest.mark.parametrize(
    ("body", "page"),
    [
        (SYMBOL.format("flash_attn_2_cuda"), "flash-attention/issues/931"),
        (SYMBOL.format("vllm/vllm_flash_attn/_vllm_fa2_C"), "docs.vllm.ai"),
        (SYMBOL.format("selective_scan_cuda"), "state-spaces/mamba"),
        (SYMBOL.format("boxops/_C"), "detectron2"),
        (through("vllm/__init__.py", "vllm/platforms/cuda.py"), "docs.vllm.ai"),
        (through("vllm/__init__.py", "torch/__init__.py"), None),
        (f"This is in Docker.\n\n{NO_DRIVER}", "install/docker"),
        (NO_DRIVER, None),
    ],
)
def test_what_failed_picks_the_known_fix(body, page):
    fixes = re.findall(r"Known fix: \[.*?\]\((.*?)\)", ask(body).plan.comment)
    assert [page in url for url in fixes] == ([True] if page else [])
