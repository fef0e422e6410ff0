"""Parsing issue forms, and reading a post that one of them shaped."""

import pytest

from bot.rules import RulesError
from bot.rules.issue_forms import parse_form
from tests.issue_forms import BUG_FORM, BUG_TEMPLATE, filled, with_forms


def test_a_forms_items_are_its_fields_without_notes_and_checkboxes():
    items = parse_form("bug.yml", BUG_FORM).items
    assert [it.label for it in items] == ["What went wrong?", "Steps to reproduce", "Environment", "Backend"]
    assert items[2].description == "Paste the output of `heron doctor`."


def test_a_templates_items_are_its_headings_and_the_questions_under_them():
    form = parse_form("bug.md", BUG_TEMPLATE)
    labels = ["Summary", "How to reproduce", "**OS** (for example: Debian 12)", "GPU", "Flight log"]
    assert [item.label for item in form.items] == labels
    assert parse_form("bug.md", BUG_TEMPLATE.replace("\n", "\r\n")) == form


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("name: Bug report\n", "", "`name` is required"),
        ("type: dropdown", "type: slider", "type: "),
        ("      options: [CPU, CUDA]\n", "", "`options` is required"),
        ("label: Backend", "label: Environment", "two fields have the label `Environment`"),
        ("type: dropdown", "type: dropdown\n    id: reproduction", "two fields have the id"),
        ("labels: [bug]", "labels: [bug", "YAML"),
        (BUG_FORM[BUG_FORM.index("  - type: checkboxes") :], "", "no field to fill in"),
    ],
    ids=range(7),
)
def test_a_form_that_github_rejects_is_left_out(old, new, message):
    rules = with_forms({"bug.yml": BUG_FORM.replace(old, new), "old.md": BUG_TEMPLATE})
    assert ([form.name for form in rules.forms], rules.problems) == (["Problem"], ())
    assert [message in problem.message for problem in rules.form_problems] == [True]


@pytest.mark.parametrize("text", ["## Summary", "---\nname: Bug\n---\n## Summary"])
def test_a_template_needs_its_name_and_about(text):
    with pytest.raises(RulesError, match="`about`"):
        parse_form("bug.md", text)


def test_a_forms_own_text_is_not_the_reporters():
    rules = with_forms({"bug.yml": BUG_FORM, "old.md": BUG_TEMPLATE})
    report = rules.read(
        "", ["Read the guide first, or the build may fail with an error.\n" + filled("It stops.")]
    )
    assert (report.prose.text.strip(), report.has_code) == ("It stops.", False)


def test_a_sample_that_the_reporter_added_to_is_theirs():
    body = filled("It stops.").replace("heron.fly(...)", "heron.land(speed=3)")
    assert "import heron" in with_forms().read("", [body]).code.text
