import io
import json

import pytest

from bot.cli.issues import BadRow, IssueRow, read_issues

ROW = json.dumps({"title": "Fails", "body": "OSError: boom"})
LINES = f"{ROW}\n" * 1200
CSV = "number,title,body\n" + '1,Fails,"It printed\n{}\n[1, 2]\n{""title"": 1}"\n' * 600


@pytest.fixture
def read(tmp_path):
    def read(content):
        (tmp_path / "file").write_bytes(content if isinstance(content, bytes) else content.encode())
        with (tmp_path / "file").open("rb") as file:
            return list(read_issues("file", file))

    return read


@pytest.mark.parametrize(
    "content",
    [
        *(LINES.encode(encoding) for encoding in ("utf-16", "utf-16-le", "utf-16-be")),
        f"[\n{ROW}\n]".encode("utf-16-le"),
        CSV,
        "It fails.\nWhy?",
        "[INFO] It fails.\n[INFO] Why?",
        json.dumps(json.loads(ROW), indent=2) * 3,
        LINES.replace('"', "'"),
        '{"name": "heron"}\n' * 1200,
        "[" * 100_000,
    ],
    ids=lambda content: ascii(content[:12]),
)
def test_a_file_of_another_kind_gets_one_line(read, content):
    assert read(content) == [
        BadRow("file: not JSON Lines or a JSON array, in UTF-8, of objects with `title` and `body`")
    ]


@pytest.mark.parametrize("bad", ["number,title", "{oops", "\0\0", "[]", "[INFO] exporting", "{", "{}"])
@pytest.mark.parametrize("at", [0, 1])
def test_one_bad_row_stops_no_other(read, bad, at):
    lines = [ROW, ROW]
    lines.insert(at, bad)
    rows = read("\n".join(lines))
    assert [type(row) for row in rows] == [BadRow if line == bad else IssueRow for line in lines]
    assert rows[at].message.startswith(f"file:{at + 1}: ")


@pytest.mark.parametrize(
    ("content", "issues"),
    [
        ("", 0),
        ("[]", 0),
        (f"\n[\n{ROW}\n]", 1),
        (f"[{ROW},\n{ROW}\n]", 2),
        (f"[{ROW}]\n[][{ROW}]", 2),
        (f"\ufeff[\r\n{ROW}\r\n]\r\n", 1),
        (r'[{"title": "Half a pair: \ude00", "labels": [[], {}]}]', 1),
    ],
)
def test_an_array_may_be_laid_out_in_any_way(read, content, issues):
    assert [type(row) for row in read(content)] == [IssueRow] * issues


@pytest.mark.parametrize("ending", [', {"title": "Cut', ", oops]", f"] {ROW}"])
def test_an_array_gives_its_issues_up_to_where_it_breaks(read, ending):
    first, second, third, fourth = read(f"[{ROW}, null, {ROW}{ending}")
    assert (first.id, second, third.id, fourth) == (
        1,
        BadRow("file: item 2: expected an object with `title` and `body`"),
        3,
        BadRow("file: item 4: not valid JSON, so the rest was not read"),
    )


@pytest.mark.parametrize("form", ["[{}]", "{}"])
def test_the_first_issue_comes_before_the_file_is_read(form):
    content = form.format(("\n" if form == "{}" else ",").join([ROW] * 50_000)).encode()
    file = io.BufferedReader(io.BytesIO(content))
    rows = read_issues("file", file)
    assert (next(rows).thread.title, file.tell() < len(content) / 10) == ("Fails", True)
    assert sum(isinstance(row, IssueRow) for row in rows) == 49_999


@pytest.mark.parametrize("number", [10**19, 2**31, 1e19, -1, 1.5])
@pytest.mark.parametrize("date", [{}, {"created_at": "2025-01-01"}])
def test_a_number_that_no_issue_has_is_a_bad_row(read, number, date):
    bad, good = read(json.dumps({"title": "Fails", "number": number} | date) + f"\n{ROW}")
    assert (bad, good.id) == (BadRow("file:1: `number` must be a whole number, at most 2,147,483,647"), 2)


def test_rows_keep_their_order_and_stay_out_of_the_progress_bar(cli, save, monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")  # rich then takes standard error for a terminal
    dated = {"number": 7, "created_at": "2025-01-31T09:00:00Z"}
    rows = [{"id": at, "title": "Fails", "body": "Why?"} | (dated if at == 3 else {}) for at in range(1, 6)]
    printed = cli("replay", save("issues.jsonl", rows), "--json", "--jobs", 1).stdout
    assert [json.loads(line)["id"] for line in printed.splitlines()] == [1, 2, 3, 4, 5]
