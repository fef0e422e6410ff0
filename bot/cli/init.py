"""`ml-triage init`: a commented starter folder, with schemas for editors."""

import json
from pathlib import Path

from bot.cli.failure import naming_file_errors
from bot.disk import load_rules
from bot.workshop.schemas import schemas

STARTER = Path(__file__).with_name("starter")


def run(folder: Path) -> None:
    """Safe to run again: it brings the schemas up to date, and keeps whatever else is there."""
    with naming_file_errors(folder):
        (folder / "schemas").mkdir(parents=True, exist_ok=True)
        present = {path.name.lower().replace(".yml", ".yaml"): path for path in folder.iterdir()}
        for source in sorted(STARTER.rglob("*.yaml")):
            name = source.relative_to(STARTER)
            if kept := present.get(name.parts[0]):
                print(f"Kept {kept}")
            else:
                _write(folder / name, source.read_text(encoding="utf-8"))
        for kind, schema in schemas(load_rules().details).items():
            _write(folder / "schemas" / f"{kind}.json", json.dumps(schema, indent=2) + "\n")


def _write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    print(f"Wrote {path}")
