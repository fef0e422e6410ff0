import html
import re

import pytest
from playwright.async_api import expect

from bot.reply.preview import as_html
from bot.server.web.pages.playground import EXAMPLES, LONGEST
from tests.running import ADMIN, ADMIN_TOKEN

SIGNATURE = """\
title: The cache is from an older release
when:
  - error: '/CacheError: format (?P<format>.+) is too old/'
advice: Delete the **cache** of format {format}.
must-match: 'CacheError: format 3 is too old'
"""
ISSUE = "\nIt stops:\n\n```\nCacheError: format 7 is too old\n```"


async def post(server, **form):
    status, page = await server.request("POST", "/playground", data=form, headers=ADMIN)
    return status, html.unescape(page)


async def submit(page, body, signature="", title=""):
    for label, text in (("Title", title), ("Body", body), ("Signature", signature)):
        await page.get_by_label(label).fill(text)
    await page.get_by_role("button", name="Show the reply").click()


async def press(page, *captions):
    for caption in captions:
        async with page.expect_navigation():
            await page.get_by_role("button", name=caption).click()


async def test_each_example_gets_its_reply_label_and_evidence(new_server, visit):
    page = await visit(new_server, "/playground")
    for category, caption in EXAMPLES.items():
        await page.get_by_role("button", name=caption).click()
        await expect(page.locator(".comment sub")).to_contain_text(f"{category}/")
        await expect(page.locator("dd .badge").first).to_have_text(category)
        assert await page.locator("mark").first.inner_text() in await page.get_by_label("Body").input_value()


async def test_a_pasted_signature_answers_and_its_line_is_marked(new_server, visit):
    page = await visit(new_server, "/playground")
    await submit(page, ISSUE, SIGNATURE)
    await expect(page.locator(".comment")).to_contain_text("Delete the cache of format 7.")
    await expect(page.locator(".excerpt > :has(mark)")).to_have_text("5CacheError: format 7 is too old")
    assert await page.get_by_label("Body").input_value() == ISSUE

    await submit(page, ISSUE)
    await expect(page.get_by_text("The error, which no signature explains")).to_be_visible()


async def test_markup_stays_text_and_secrets_are_masked(new_server, visit):
    markup, secret = "</textarea><img src=x id=live><script>alert(1)</script>", "hf_" + "a1" * 17
    page = await visit(new_server, "/playground")
    signature = SIGNATURE.replace("Delete", "<img src=x id=live><a href='javascript:x' id=live>Delete</a>")
    await submit(page, ISSUE.replace("7", f"{markup} {secret}"), signature, title=f'">{markup}')
    await expect(page.locator("mark")).to_contain_text(f"{markup} [masked]")
    await expect(page.locator(".comment")).to_contain_text(f"{markup} [masked]")
    await expect(page.locator("#live, main script, .markdown img, .markdown [href]")).to_have_count(0)


@pytest.mark.parametrize(
    ("change", "says"),
    [
        (("advice", "advise"), "Line 4: unknown key <code>advise</code>"),
        (("(?P<format>.+)", "(?P<format>.+"), "Line 3: "),
        (("title", " title"), "Line 1: "),
        (("old/'", "old'"), "Line 3: this is read as plain text"),
        (("'/CacheError: format (?P<format>.+) is too old/'", "'/(?P<format>.+)/i'"), "Line 3: this is read"),
        (("  - error", "   - log: CacheError\n  - error"), "Line 3: "),
        (("when:", "when: ["), "was left out"),
        (("must-match", "    must-match"), "Line 5: not valid YAML: its indentation is wrong"),
        (("advice", "    advice"), "Line 4: <code>advice</code> doesn't belong here; check its indentation"),
        (("format 3 is too old", "all is well"), "Line 5: must-match does not match"),
        (("CacheError", "OtherError"), "is not what explains this issue"),
    ],
)
async def test_a_signature_that_does_not_work_is_told_why(new_server, change, says):
    signature = SIGNATURE.replace(*change).replace("\n", "\r\n")
    assert says in (await post(new_server, body=ISSUE, signature=signature))[1]


async def test_backticks_in_a_hint_become_code_and_the_rest_stays_text(new_server, visit):
    page = await visit(new_server, "/playground")
    await submit(page, ISSUE, SIGNATURE.replace("advice:", "<b>*advise*</b>:"))
    await expect(page.get_by_role("alert").locator("code").first).to_have_text("<b>*advise*</b>")
    assert "`" not in await page.get_by_role("alert").inner_text()


async def test_each_slip_gets_a_hint_that_mends_it(new_server, visit):
    page = await visit(new_server, "/playground")
    for right, wrong, hint in [
        ("Delete", "@ana, delete", "single quotes if it starts with @."),
        ("format 3 is", "format 3 isn't", "write an apostrophe as ''."),
        ("{format}", "{format", "{format lacks its closing brace"),
        ("Delete", "`rm`", "The line is: advice: `rm` the **cache**"),
    ]:
        await submit(page, ISSUE, SIGNATURE.replace(right, wrong))
        await expect(page.get_by_role("alert")).to_contain_text(hint)


async def test_a_pattern_without_groups_is_blamed_for_its_missing_slash(new_server):
    signature = (
        "title: Old\nwhen: {error: '/format \\d is too old'}\nmust-match: 'CacheError: format 3 is too old'"
    )
    _, page = await post(new_server, body=ISSUE, signature=signature)
    assert ("Line 2: this is read as plain text" in page, "Line 3" in page) == (True, False)


async def test_a_question_gets_no_comment_and_a_reason(new_server):
    _, page = await post(new_server, title="How do I save a model?", body="Is there a guide?")
    assert "No comment" in page
    assert "found no error in it" in page


async def test_a_pattern_that_backtracks_is_stopped(new_server):
    signature = SIGNATURE.replace("(?P<format>.+)", "(?P<format>(3|33|\\d)+)")
    near_miss_then_match = "3" * 200 + "x CacheError: format 3"  # a line with no match is screened out
    status, page = await post(new_server, body=ISSUE.replace("7", near_miss_then_match), signature=signature)
    assert (status, "line 3 of your signature" in page) == (422, True)


async def test_bad_input_is_refused_with_the_cause(new_server):
    for name, most in LONGEST.items():
        status, page = await post(new_server, **{name: "x" * (most + 1)})
        assert (status, f"The {name} has {most + 1:,} characters" in page) == (413, True)
    assert "limit of 4,096 KiB" in (await post(new_server, body="x" * 2**22))[1]
    assert "Paste an issue first" in (await post(new_server, body=" "))[1]
    headers = ADMIN | {"Content-Type": "application/x-www-form-urlencoded"}
    assert (await new_server.request("POST", "/playground", data=b"body=\xff", headers=headers))[0] == 400
    assert (await new_server.request("GET", "/playground?example=../README", headers=ADMIN))[0] == 404


def test_markdown_that_is_nested_too_deep_to_clean_is_shown_as_text():
    assert as_html(">" * 30_000) == f"<pre>{'&gt;' * 30_000}</pre>"


async def test_a_pasted_topic_is_tried_and_built_in_ones_are_shown_as_off(new_server, visit):
    page = await visit(new_server, "/playground")
    await page.get_by_label("Topic").fill("when: [title: cogs]\nnotify: ana\nmust-match: {title: Belts}")
    await submit(page, "", title="More cogs on Windows")
    await expect(page.locator(".comment")).to_contain_text("cc @ana for draft")
    await expect(page.get_by_role("alert")).to_contain_text("Your topic fails its own examples.")
    await expect(page.locator(".facts")).to_contain_text(
        "windows off until a repository's config gives it a label"
    )


async def test_the_text_outlasts_an_example_going_back_and_a_lapsed_sign_in(new_server, visit):
    page = await visit(new_server, "/playground")

    async def is_kept():
        for label, text in (("Title", "Mine"), ("Body", ISSUE), ("Signature", SIGNATURE)):
            await expect(page.get_by_label(label)).to_have_value(text)

    await submit(page, ISSUE, SIGNATURE, title="Mine")
    await press(page, "Out of memory", "Undefined symbol", "Back to “Mine”")
    await is_kept()

    await page.get_by_role("link", name="Signatures").click()
    await page.go_back()
    await is_kept()

    await page.context.clear_cookies()
    await page.get_by_label("Title").press("Enter")
    await expect(page.get_by_role("alert")).to_contain_text("Your sign-in has lapsed")
    await is_kept()
    await page.request.get(f"{new_server.url}/?token={ADMIN_TOKEN}")
    await page.get_by_role("button", name="Show the reply").click()
    await expect(page.locator(".comment")).to_contain_text("Delete the cache of format 7.")


async def test_a_late_match_in_a_coloured_line_is_readable(new_server, visit):
    page = await visit(new_server, "/playground")
    line = "\x1b[31mCacheError: " + "shard is fine, " * 100 + "but CacheError: format 7 is too old\x1b[0m"
    await submit(page, f"```\n{line}\n```", SIGNATURE)
    await expect(page.locator("mark")).to_have_text(re.compile(r"^….*but CacheError: format 7 is too old$"))


async def test_the_signature_box_numbers_its_lines_and_links_its_keys(new_server, visit):
    page = await visit(new_server, "/playground")
    await submit(page, ISSUE, SIGNATURE.replace("advice:", "advice"))
    await expect(page.get_by_role("alert")).to_contain_text("Line 4: not valid YAML: a key needs a colon")
    await expect(page.locator(".line-numbers").first).to_have_text("1 2 3 4 5 6")
    await page.goto(new_server.url + await page.get_by_role("link", name="these keys").get_attribute("href"))
    await expect(page.locator("section:has(:target)")).to_contain_text("must-not-match")


async def test_every_link_among_the_keys_leads_somewhere_and_no_key_is_broken(new_server, visit):
    page = await visit(new_server, "/playground")
    links = await page.locator("small a").evaluate_all("links => links.map(link => link.hash)")
    await page.set_viewport_size({"width": 700, "height": 700})
    await visit(new_server, "/playground/keys")
    links += await page.locator("main a").evaluate_all(
        "links => links.map(it => it.getAttribute('href') ?? '')"
    )
    ids = await page.locator("[id]").evaluate_all("all => all.map(it => `#${it.id}`)")
    assert len(links) > 4
    assert [link for link in links if link not in ids and not link.startswith("https://")] == []
    broken = "keys => keys.filter(it => it.getClientRects().length > 1).map(it => it.textContent)"
    assert await page.locator("td:first-child code").evaluate_all(broken) == []


async def test_no_example_or_earlier_text_replaces_text_for_good(new_server, visit):
    page = await visit(new_server, "/playground")
    body = page.get_by_label("Body")
    await body.fill("First")
    await press(page, "Out of memory")
    await body.fill(edited := "Edited\n" + await body.input_value())
    await press(page, "Undefined symbol")
    await body.fill("Newest")
    for text in ("First", edited, "Newest"):
        await press(page, f"Back to “{text[:6]}")
        await expect(body).to_have_value(text)
    await expect(page.get_by_role("button", name="Back to")).to_have_count(2)


async def test_a_signature_that_its_unless_rules_out_is_named(new_server, visit):
    page = await visit(new_server, "/playground")
    example = "{title: nightly, body: 'CacheError: format 3 is too old'}"
    signature = f"{SIGNATURE}unless: {{title: nightly}}\nmust-not-match: {example}"
    await submit(page, ISSUE, signature, title="On nightly")
    await expect(page.locator(".facts")).to_contain_text("known-issue/draft ruled out by its unless")
    await expect(page.locator(".notice")).to_have_count(0)
