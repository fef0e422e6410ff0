import pytest

from tests.authoring import ask, signature, with_signatures

JAMMED = with_signatures(
    jammed=signature("when: [{error: gear is jammed}]"),
    mended=signature("when: [{error: gear is bent}]", "fixed-in: gearbox 1.3"),
)


def comment(version, tag, error="gear is jammed"):
    body = f"gearbox version: {version}\n\n```\n$ python run.py\nRuntimeError: {error}\n```"
    result = ask(body, rules=JAMMED, repository="owner/gearbox", latest_release=tag)
    assert result.report.version("gearbox") == version
    return result.plan.comment


@pytest.mark.parametrize(
    ("version", "tag"),
    [
        ("1.9.0", "v1.10.0"),
        ("1.2", "2.0.1"),
        ("1.2.0+cu121", "gearbox-v1.2.1"),
        ("1.2.0.post1", "v1.3.0.post2"),
        ("0.6.1", "v0.6.1.post1"),
        ("1.2.0", "gearbox==1.2.1"),
        ("2025.3.1", "2026.1.4"),
    ],
)
def test_an_older_version_is_pointed_to_the_latest_release(version, tag):
    assert f"You have gearbox `{version}`, and the latest release is `{tag}`." in comment(version, tag)


@pytest.mark.parametrize(
    ("version", "tag"),
    [
        ("1.2.0", ""),
        ("1.2.0", "v1.2.0"),
        ("1.3.0", "v1.2.0"),
        ("0.6.1.post2", "v0.6.1.post1"),
        ("1.2", "v1.2.5"),  # may be that very one
        ("1a2b3c4d", "v2.0.0"),
        ("1.2.0+1a2b3c4", "v2.0.0"),
        ("1.2.0.dev5", "v2.0.0"),
        ("1.2.0rc1", "v2.0.0"),
        ("1.2.0", "v2.0.0rc1"),
        ("1.2.0", "v2.0.0-beta"),
        ("1.2.0", "24.05"),
        ("1.2.0", "b4000"),
        ("1.2.0", "gearbox-plugins-v2.0.0"),
    ],
)
def test_nothing_is_suggested_unless_the_version_is_surely_older(version, tag):
    assert "latest release" not in comment(version, tag)


def test_a_newer_release_is_never_the_only_reason_to_comment():
    assert comment("1.2.0", "v2.0.0", error="something unheard of") is None


def test_advice_that_names_the_release_with_the_fix_is_not_repeated():
    text = comment("1.2.0", "v2.0.0", error="gear is bent")
    assert "so upgrade" in text
    assert "latest release" not in text
