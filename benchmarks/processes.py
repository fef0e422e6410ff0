"""Measuring whole processes from outside, with their children."""

import hashlib
import subprocess
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import psutil

from tests.running import ROOT

Command = Sequence[str | Path]

MEGABYTE = 10**6


class Timing(NamedTuple):
    seconds: float
    output: bytes  # a digest


class Usage(NamedTuple):
    cpu_seconds: float
    megabytes: float  # resident; a page that processes share counts once for each


def race(*commands: Command, rounds: int) -> list[Timing]:
    """Each command's best wall time. They take turns, so that a busy spell slows them alike."""
    laps = [[_time(command) for command in commands] for _ in range(rounds)]
    return [min(timings) for timings in zip(*laps, strict=True)]


def _time(command: Command) -> Timing:
    started = time.perf_counter()
    output = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, check=True).stdout
    return Timing(time.perf_counter() - started, hashlib.sha256(output).digest())


def peak_megabytes(command: Command) -> float:
    """Sampled, because on Linux a child's own `ru_maxrss` starts at its parent's."""
    peak = 0
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.DEVNULL) as child:
        process = psutil.Process(child.pid)
        while child.poll() is None:
            with suppress(psutil.NoSuchProcess):
                peak = max(peak, process.memory_info().rss)
            time.sleep(0.01)
    if child.returncode:
        raise subprocess.CalledProcessError(child.returncode, command)
    return peak / MEGABYTE


def is_at_rest(pid: int) -> bool:
    """Whether a process has at most one child, and both are asleep."""
    root = psutil.Process(pid)
    family = [root, *root.children()]
    with suppress(psutil.NoSuchProcess):
        return len(family) <= 2 and all(each.status() == psutil.STATUS_SLEEPING for each in family)
    return False


def usage(pid: int) -> Usage:
    """Of a running process and all below it."""
    root = psutil.Process(pid)
    cpu_seconds = resident = 0.0
    for process in (root, *root.children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            times = process.cpu_times()
            cpu_seconds += times.user + times.system + times.children_user + times.children_system
            resident += process.memory_info().rss
    return Usage(cpu_seconds, resident / MEGABYTE)
