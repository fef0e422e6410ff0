"""`ml-triage init`: a commented starter folder, with schemas for editors."""

import json
import math
from pathlib import Path

import yaml

from bot.cli.failure import naming_file_errors
from bot.disk import is_plain_file, load_rules, read_rule_files, repository_of
from bot.rules.faq import FAQ_FOLDERS, likely_faq_files
from bot.rules.loading import faq_paths
from bot.workshop.schemas import schemas

STARTER = Path(__file__).with_name("starter")


def run(folder: Path) -> None:
    """This is safe to run again: it brings the schemas up to date, and keeps whatever else is there."""
    with naming_file_errors(folder):
        (folder / "schemas").mkdir(parents=True, exist_ok=True)
        found = _likely_faq(folder)
        faq = f"faq: {yaml.safe_dump(found, default_flow_style=True, width=math.inf).strip()}"
        present = {path.name.lower().replace(".yml", ".yaml"): path for path in folder.iterdir()}
        for source in sorted(STARTER.rglob("*.yaml")):
            name = source.relative_to(STARTER)
            if kept := present.get(name.parts[0]):
                print(f"Kept {kept}")
            else:
                _write(folder / name, source.read_text(encoding="utf-8").replace("faq: []", faq))
        for kind, schema in schemas(load_rules().details).items():
            _write(folder / "schemas" / f"{kind}.json", json.dumps(schema, indent=2) + "\n")
        if found and not faq_paths(str(folder), read_rule_files(folder)):
            print(f"To let a model link your FAQ, put this in the config:\n{faq}")


def _likely_faq(folder: Path) -> list[str]:
    """Looks only a few folders deep, since a checkout may hold an environment or a data set."""
    if not (root := repository_of(folder)):
        return []
    folders = (it for it in root.iterdir() if it.name.lower() in FAQ_FOLDERS)
    below = (path for it in folders for depth in ("*", "*/*", "*/*/*") for path in it.glob(depth))
    files = (path for path in (*root.iterdir(), *below) if is_plain_file(path))
    return likely_faq_files(path.relative_to(root).as_posix() for path in files)


def _write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    print(f"Wrote {path}")
