import subprocess
import sys
import tomllib
import zipfile

from tests.running import ROOT


def test_the_wheel_holds_the_pack_and_the_migrations(tmp_path):
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=ROOT, check=True
    )
    (wheel,) = tmp_path.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        held = set(archive.namelist())
    for pattern in ("signatures/**/*.yaml", "signatures/tables/*.csv", "bot/store/migrations/**/*.py"):
        wanted = {path.relative_to(ROOT).as_posix() for path in ROOT.glob(pattern)}
        assert wanted
        assert wanted <= held


def test_requirements_txt_lists_the_projects_dependencies():
    listed = [
        line for line in (ROOT / "requirements.txt").read_text().splitlines() if not line.startswith("#")
    ]
    assert listed == tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
