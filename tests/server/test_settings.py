import pytest

from bot.github.manifest import Credentials
from bot.server.identity import choose, missing
from bot.server.settings import BadSetting, read_settings

DATABASE = {"DATABASE_URL": "sqlite:///unused.sqlite"}


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("PORT", "eighty"),
        ("PORT", "70000"),
        ("GITHUB_API_URL", "localhost"),
        ("GITHUB_SERVER_URL", "hunter2"),
        ("ML_TRIAGE_PUBLIC_URL", "https://me:hunter2@triage.example.org"),
        ("ML_TRIAGE_PUBLIC_URL", "ftp://hunter2"),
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
        assert settings.credentials.private_key.strip() == github.private_key.strip()
        assert missing(settings.credentials) == ["GITHUB_WEBHOOK_SECRET"]
        assert "PRIVATE KEY" not in repr(settings) + repr(settings.credentials)


@pytest.mark.parametrize(
    "typed",
    ["triage.example.org", " HTTPS://Triage.Example.org/\r\n", "https://triage.example.org:443/webhook/"],
)
def test_the_public_address_is_read_as_people_type_it(typed):
    assert read_settings({"ML_TRIAGE_PUBLIC_URL": typed}).ml_triage_public_url == "https://triage.example.org"


@pytest.mark.parametrize(
    ("environment", "site"),
    [
        ({}, "https://github.com"),
        ({"GITHUB_API_URL": "https://git.example.org/api/v3/"}, "https://git.example.org"),
        ({"GITHUB_SERVER_URL": " https://git.example.org/ "}, "https://git.example.org"),
    ],
)
def test_githubs_own_pages_are_found(environment, site):
    assert read_settings(environment).github_site == site


@pytest.mark.parametrize(
    ("given", "used"),
    [
        (("", "", ""), ("1", "stored key", "stored secret")),
        (("2", "key", "secret"), ("2", "key", "secret")),
        (("1", "key", ""), ("1", "key", "stored secret")),
        (("2", "key", ""), ("2", "key", "")),
        (("", "", "secret"), ("", "", "secret")),
    ],
)
def test_the_environment_wins_and_two_apps_never_mix(given, used):
    chosen = choose(Credentials(*given), Credentials("1", "stored key", "stored secret", "slug", "url"))
    assert (chosen.app_id, chosen.private_key, chosen.webhook_secret) == used


@pytest.mark.parametrize(
    ("variable", "host"), [("DYNO", "Heroku"), ("GAE_ENV", "App Engine"), ("GAE_APPLICATION", "App Engine")]
)
def test_sqlite_is_refused_where_the_disk_does_not_last(variable, host):
    for database in ({}, DATABASE):
        with pytest.raises(BadSetting, match=f"on {host}.*set DATABASE_URL to a PostgreSQL"):
            read_settings({variable: "x"} | database).require_lasting_database()
    read_settings({variable: "x", "DATABASE_URL": "postgres://bot@localhost/bot"}).require_lasting_database()
