"""What the checks share."""

import subprocess
from pathlib import Path

ANDROID = Path(__file__).resolve().parent.parent


def run(*command: str | Path) -> subprocess.CompletedProcess[str]:
    return subprocess.run(command, capture_output=True, text=True, errors="replace", check=False)


def output(*command: str | Path) -> str:
    """What a command prints. It must succeed."""
    result = run(*command)
    if result.returncode != 0:
        raise SystemExit(f"{command[0]} failed:\n{result.stdout}{result.stderr}")
    return result.stdout


def facts(name: str) -> list[str]:
    """The lines of a file in facts/, without its comments."""
    lines = (ANDROID / "facts" / name).read_text(encoding="utf-8").splitlines()
    return [line for line in lines if not line.startswith("#")]
