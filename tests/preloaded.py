"""What `tests.forking` loads once, for all the processes that it starts."""

import gc
import importlib
import os
import pkgutil

import bot

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as `bot.cli.main` does, before numpy is imported

# Each process runs pytest's script again, as multiprocessing's main module. The server imports drivers late.
for name in ("pytest", "psycopg", "sqlalchemy.dialects.postgresql", "sqlalchemy.dialects.sqlite"):
    importlib.import_module(name)
for module in pkgutil.walk_packages(bot.__path__, "bot."):
    if not module.name.startswith(("bot.__main__", "bot.store.migrations")):
        importlib.import_module(module.name)
gc.freeze()  # or each process would copy these objects' memory as it searched them for cycles
