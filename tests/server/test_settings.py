import pytest

from bot.server.settings import BadSetting, read_settings

DATABASE = {"DATABASE_URL": "sqlite:///unused.sqlite"}


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("PORT", "eighty"),
        ("PORT", "70000"),
        ("GITHUB_API_URL", "localhost"),
        ("GITHUB_PRIVATE_KEY", "hunter2"),
        ("GITHUB_PRIVATE_KEY", "-----BEGIN RSA PRIVATE KEY-----\nhunter2\n-----END RSA PRIVATE KEY-----"),
        ("GITHUB_PRIVATE_KEY_FILE", "no/such/hunter2"),
        ("GITHUB_PRIVATE_KEY_FILE", __file__),
        ("DATABASE_URL", "hunter2"),
        ("DATABASE_URL", "mysql://bot:hunter2@localhost/bot"),
        ("DATABASE_URL", "postgres://bot:hunter2@localhost:port/bot"),
        ("DATABASE_URL", "sqlite:///:memory:"),
        ("ML_TRIAGE_WRITES_PER_MINUTE", "0"),
        ("ML_TRIAGE_WRITES_PER_HOUR", "1.5"),
    ],
)
def test_a_bad_setting_is_named_in_one_line_without_its_value(name, value):
    with pytest.raises(BadSetting, match=rf"^{name}: [^\n]+\Z") as caught:
        read_settings(DATABASE | {name: value})
    assert "hunter2" not in str(caught.value)


def test_the_key_may_be_on_one_line_or_in_a_file(github, tmp_path):
    (tmp_path / "key.pem").write_text(github.private_key)
    for variable in (
        {"GITHUB_PRIVATE_KEY": github.private_key.replace("\n", "\\n")},
        {"GITHUB_PRIVATE_KEY_FILE": str(tmp_path / "key.pem")},
    ):
        settings = read_settings(DATABASE | variable | {"GITHUB_APP_ID": "1"})
        assert settings.private_key == github.private_key
        assert settings.missing == ["GITHUB_WEBHOOK_SECRET"]
        assert "PRIVATE KEY" not in repr(settings)
