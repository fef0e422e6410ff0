"""`ml-triage serve`"""

import asyncio
import gc
import os
import sys
from typing import NoReturn

import structlog

from bot.server.logs import start_logging
from bot.server.service import serve
from bot.server.settings import BadSetting, read_settings


def run() -> NoReturn:
    os.umask(0o077)  # the SQLite file may come to hold the App's private key
    gc.set_threshold(700)  # `main` raised it for loading, and a server would keep 8 MB of garbage
    start_logging()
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
