"""Checks that Android's loader would take a native library."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from common import facts, output

PAGE = 16384
MACHINES = {"arm64-v8a": "AArch64", "armeabi-v7a": "ARM", "x86_64": "Advanced Micro Devices X86-64"}
# std asks for these weakly, and has another way when an older Android lacks them.
OPTIONAL = {"__cxa_thread_atexit_impl", "getrandom"}
# Without this function std makes the system call itself, for which Android 8 kills the app.
FILTERED = "copy_file_range"


def real_symbols() -> dict[str, tuple[str, str]]:
    """The library and version of each system symbol."""
    rows = (line.split() for line in facts("system-symbols.txt"))
    return {name: (library, version) for library, version, *names in rows for name in names}


def faults(library: Path, abi: str, entry_points: Iterable[str]) -> Iterator[str]:
    elf = output("readelf", "--wide", "--file-header", "--segments", "--dynamic", "--dyn-syms", library)
    if not re.search(f"Machine: +{MACHINES[abi]}", elf):
        yield f"the code is not for {abi}"
    if any(int(align, 16) % PAGE for align in re.findall(r"^ +LOAD .* (0x\w+)$", elf, re.MULTILINE)):
        yield "a segment is not aligned to 16 KB pages"

    real = real_symbols()
    needed = set(re.findall(r"\(NEEDED\).*\[(.*)\]", elf))
    for name in sorted(needed - {owner for owner, _ in real.values()}):
        yield f"needs {name}, which Android lacks"

    exported = set()
    symbols = re.findall(r"^ +\d+: .* (GLOBAL|WEAK) +\w+ +(\w+) (\w+)@*([\w.]*)", elf, re.MULTILINE)
    for binding, section, name, version in symbols:
        if section != "UND":
            exported.add(name)
        elif name == FILTERED:
            yield f"imports {name}, which early Android forbids: use neither io::copy nor fs::copy"
        elif name not in real:
            if binding != "WEAK" or name not in OPTIONAL:
                yield f"imports {name}, which Android lacks"
        elif real[name][0] not in needed:
            yield f"imports {name} without asking for {real[name][0]}"
        elif real[name][1] != (version or "-"):
            yield f"imports {name} at the wrong version"
    for name in sorted(set(entry_points) - exported):
        yield f"does not export {name}"
