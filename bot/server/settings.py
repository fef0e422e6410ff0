"""The server's settings, from the environment."""

import secrets
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated

import platformdirs
import sqlalchemy as sa
from gidgethub.apps import get_jwt
from jwt import PyJWTError
from pydantic import AfterValidator, AliasChoices, BaseModel, Field, HttpUrl, PlainValidator, ValidationError
from sqlalchemy.exc import ArgumentError

from bot.github.manifest import Credentials
from bot.model.settings import BadModelSetting, ModelSettings, read_model_settings
from bot.server.addresses import read_address

Count = Annotated[int, Field(gt=0, le=1_000_000_000)]

WORKER_MIB = 1024
# The smallest dyno has 512 MiB. That holds three such workers, and a server of 240 with a large index.
HOSTED_WORKER_MIB = 90
_APP_ENGINE_VARIABLES = AliasChoices("GAE_ENV", "GAE_APPLICATION", "GAE_INSTANCE", "GAE_SERVICE")


class BadSetting(Exception):
    """An invalid setting. The one-line message names it and the problem, and never repeats its value."""

    def __init__(self, name: str, problem: str) -> None:
        super().__init__(f"{name}: {problem}")
        self.name = name


def _database_url(text: str) -> sa.URL:
    try:
        url = sa.make_url(text)
    except (ArgumentError, ValueError):
        raise ValueError("not a URL; write sqlite:///PATH or postgresql://USER@HOST/NAME") from None
    if url.get_backend_name() in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    if url.drivername == "sqlite" and url.database not in (None, "", ":memory:"):
        return url
    raise ValueError("write sqlite:///PATH or postgresql://USER@HOST/NAME")


def _default_database() -> sa.URL:
    file = platformdirs.user_data_path("ml-triage") / "ml-triage.sqlite"
    return sa.URL.create("sqlite", database=str(file))


def _private_key(text: str) -> str:
    key = text.replace("\\n", "\n")  # some hosts allow only one line in a variable
    try:
        get_jwt(app_id="0", private_key=key)
    except (PyJWTError, ValueError, TypeError, AttributeError):
        raise ValueError("not an RSA private key in PEM format") from None
    return key


def _read_key(path: str) -> str:
    try:
        return _private_key(Path(path).read_text(errors="replace"))
    except OSError as error:
        raise ValueError(f"can't read the file: {error.strerror}") from None


class Settings(BaseModel, frozen=True, alias_generator=str.upper):
    """Each field is read from the variable of the same name in capitals."""

    github_app_id: str = ""
    github_private_key: Annotated[str, AfterValidator(_private_key)] = Field("", repr=False)
    github_private_key_file: Annotated[str, AfterValidator(_read_key)] = Field("", repr=False)  # its content
    github_webhook_secret: str = Field("", repr=False)
    github_client_id: str = ""
    github_client_secret: str = Field("", repr=False)
    github_api_url: HttpUrl = HttpUrl("https://api.github.com")
    github_server_url: HttpUrl | None = None
    database_url: Annotated[sa.URL, PlainValidator(_database_url)] = Field(default_factory=_default_database)
    host: str = "127.0.0.1"
    port: int = Field(8080, ge=0, le=65535)
    ml_triage_public_url: Annotated[str, AfterValidator(read_address)] = ""
    ml_triage_admin_token: str = Field(default_factory=lambda: secrets.token_hex(16), repr=False)
    # GitHub allows 80 content-creating requests a minute and 500 an hour:
    # https://docs.github.com/rest/using-the-rest-api/rate-limits-for-the-rest-api
    ml_triage_writes_per_minute: Count = 60
    ml_triage_writes_per_hour: Count = 450
    # A worker needs over half of the least value for the built-in pack alone.
    ml_triage_worker_memory_mib: int | None = Field(None, ge=64, le=2**20)
    model: ModelSettings | None = Field(None, alias="model")  # from several variables
    ml_triage_model_requests_per_day: Count = 500
    # Heroku and App Engine set these variables themselves.
    heroku: str = Field("", alias="DYNO")
    app_engine: str = Field("", validation_alias=_APP_ENGINE_VARIABLES)

    @property
    def credentials(self) -> Credentials:
        """The credentials in the environment. `Identity` has the ones in use, which may be stored ones."""
        key = self.github_private_key or self.github_private_key_file
        client = {"client_id": self.github_client_id, "client_secret": self.github_client_secret}
        return Credentials(self.github_app_id, key, self.github_webhook_secret, **client)

    @property
    def github_site(self) -> str:
        """The URL of GitHub's website, with no trailing slash. Enterprise Server's API is under it."""
        api = str(self.github_api_url).rstrip("/")
        usual = api.removesuffix("/api/v3") if api.endswith("/api/v3") else "https://github.com"
        return str(self.github_server_url or usual).rstrip("/")

    @property
    def worker_memory_mib(self) -> int:
        is_hosted = self.heroku or self.app_engine
        return self.ml_triage_worker_memory_mib or (HOSTED_WORKER_MIB if is_hosted else WORKER_MIB)

    def is_set(self, field: str) -> bool:
        return field in self.model_fields_set

    def require_lasting_database(self) -> None:
        host = "Heroku" if self.heroku else "App Engine" if self.app_engine else None
        if host and self.database_url.get_backend_name() == "sqlite":
            raise BadSetting(
                "DATABASE_URL",
                f"the disk doesn't last on {host}, so SQLite would lose its jobs and credentials; "
                "set DATABASE_URL to a PostgreSQL database, as postgresql://USER:PASSWORD@HOST/NAME",
            )


def read_settings(environment: Mapping[str, str]) -> Settings:
    # Whitespace around a value is a pasting mistake, except in the webhook secret, which must match exactly.
    values = {
        name: value if name == "GITHUB_WEBHOOK_SECRET" else value.strip()
        for name, value in environment.items()
        if value.strip()
    }
    try:
        return Settings.model_validate({**values, "model": read_model_settings(values)})
    except BadModelSetting as error:
        raise BadSetting(error.name, error.problem) from None
    except ValidationError as error:
        problem = error.errors()[0]
        raise BadSetting(str(problem["loc"][0]), problem["msg"].removeprefix("Value error, ")) from None
