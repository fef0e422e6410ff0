"""`ml-triage serve`: starts logging, and runs the server."""

import asyncio
import gc
import logging
import os
import sys
from typing import NoReturn

import structlog
from aiohttp.http import HttpProcessingError
from structlog.typing import EventDict, Processor, WrappedLogger

from bot.report.secrets import mask
from bot.server.service import serve
from bot.server.settings import BadSetting, read_settings


def run() -> NoReturn:
    os.umask(0o077)  # the SQLite file may come to hold the App's private key
    gc.set_threshold(700)  # `main` raised it for loading, and a server would keep 8 MB of garbage
    _start_logging()
    status = 0
    try:
        asyncio.new_event_loop().run_until_complete(serve(read_settings(os.environ)))
    except BadSetting as problem:
        print(f"ml-triage: {problem}", file=sys.stderr, flush=True)
        status = 1
    except Exception:
        structlog.get_logger().exception("crashed")
        status = 1
    # Python would wait for dbos's threads, and they wait for ever for a database that is down.
    # Nothing is buffered, and a job is safe to cut at any point.
    os._exit(status)


def _start_logging() -> None:
    """Logs one JSON object a line to standard error, with secrets masked. Libraries' logs are included."""
    processors: list[Processor] = [
        structlog.contextvars.merge_contextvars,
        structlog.processors.add_log_level,
        structlog.processors.TimeStamper(fmt="iso", key="time"),
        structlog.processors.format_exc_info,
        structlog.stdlib.ProcessorFormatter.remove_processors_meta,
        _mask_secrets,
        structlog.processors.JSONRenderer(),
    ]
    handler = logging.StreamHandler()
    handler.setFormatter(structlog.stdlib.ProcessorFormatter(processors=processors))
    logging.basicConfig(handlers=[handler], level=logging.WARNING)
    logging.captureWarnings(True)
    logging.getLogger("aiohttp.server").addFilter(_shorten_bad_requests)
    logging.getLogger("bot").setLevel(logging.INFO)
    # Without a handler, dbos adds its own, which doesn't mask secrets.
    logging.getLogger("dbos").addHandler(logging.NullHandler())
    structlog.configure(
        processors=[structlog.stdlib.ProcessorFormatter.wrap_for_formatter],
        logger_factory=structlog.stdlib.LoggerFactory(),
    )


def _mask_secrets(_logger: WrappedLogger, _level: str, entry: EventDict) -> EventDict:
    return {key: mask(value) if isinstance(value, str) else value for key, value in entry.items()}


def _shorten_bad_requests(record: logging.LogRecord) -> bool:
    """Drops the traceback that aiohttp logs for every request that isn't valid HTTP."""
    if record.exc_info and isinstance(error := record.exc_info[1], HttpProcessingError):
        record.msg, record.args, record.exc_info = f"bad HTTP: {error.message.partition(':')[0]}", (), None
    return True
