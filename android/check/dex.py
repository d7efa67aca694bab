"""Checks a dex file against the real framework, where a wrong descriptor is a crash."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from common import facts, output

DECLARATION = re.compile(r"name +: '(.*)'\n +type +: '(.*)'\n +access +: \w+ \((.*)\)")
REFERENCE = re.compile(r"\|\w{4}: (invoke-\w+|[is]get|[is]put)\S* .*? L(\S+);\.(\S+):(\S+) //")


class Member(NamedTuple):
    name: str
    descriptor: str
    static: bool


@dataclass
class Type:
    supertypes: list[str]
    interface: bool
    # With its constant value in the framework, and with its access flags in the dex.
    members: dict[Member, str] = field(default_factory=dict)


def real_framework() -> dict[str, Type]:
    types: dict[str, Type] = {}
    for line in facts("framework.txt"):
        if line.startswith(" "):
            kind, name, descriptor, *value = line.split(maxsplit=3)
            member = Member(name, descriptor, kind.startswith("static-"))
            next(reversed(types.values())).members[member] = "".join(value)
        else:
            kind, name, *supertypes = line.split()
            types[name] = Type(supertypes, kind == "interface")
    return types


class Dex:
    def __init__(self, path: Path) -> None:
        self.listing = output("dexdump", "-d", path)
        self.own: dict[str, Type] = {}
        for text in self.listing.split("\nClass #")[1:]:
            header, body = text.split("Static fields", 1)
            name, *supertypes = re.findall(r"'L(.*);'", header)
            members = {
                Member(member, descriptor, "STATIC" in access): access
                for member, descriptor, access in DECLARATION.findall(body)
            }
            self.own[name] = Type(supertypes, "INTERFACE" in header, members)
        self.types = real_framework() | self.own

    def entry_points(self) -> Iterator[str]:
        """The symbols that its native methods need."""
        for name, own in self.own.items():
            for member, access in own.members.items():
                if "NATIVE" in access:
                    path = f"{name}/{member.name}"
                    yield "Java_" + path.replace("_", "_1").replace("/", "_")

    def faults(self) -> Iterator[str]:
        yield from self.call_faults()
        for name in self.own:
            yield from self.override_faults(name)

    def members(self, name: str) -> Iterator[Member]:
        """Those that a type declares or inherits."""
        if name in self.types:
            yield from self.types[name].members
            for parent in self.types[name].supertypes:
                yield from (member for member in self.members(parent) if member.name != "<init>")

    def call_faults(self) -> Iterator[str]:
        java = {(owner, name) for owner, *names in map(str.split, facts("java.txt")) for name in names}
        for opcode, owner, name, descriptor in sorted(set(REFERENCE.findall(self.listing))):
            member = Member(name, descriptor, opcode in ("invoke-static", "sget", "sput"))
            if owner.startswith("java/"):
                if (owner, name) not in java:
                    yield f"uses {owner}.{name}, which facts/java.txt does not list"
            elif member not in self.members(owner):
                yield f"uses {owner}.{name} {descriptor}, which is not real"
            elif opcode.startswith("invoke") and self.types[owner].interface != ("interface" in opcode):
                yield f"mistakes a class for an interface, or the reverse, in {owner}.{name}"

    def override_faults(self, name: str) -> Iterator[str]:
        """Our own methods are package-private, so any other must be an override."""
        own = self.own[name]
        parents = [parent for parent in own.supertypes if not parent.startswith("java/")]
        if not parents:
            return
        inherited = {member for parent in parents for member in self.members(parent)}
        for member, access in own.members.items():
            if "CONSTRUCTOR" in access or not member.descriptor.startswith("("):
                continue
            visible = "PUBLIC" in access or "PROTECTED" in access
            if visible and member not in inherited:
                yield f"{name}.{member.name} {member.descriptor} overrides nothing real"
            elif not visible and member in inherited:
                yield f"{name}.{member.name} collides with a real method"
        for parent in parents:
            if parent not in self.types:
                yield f"{name} extends {parent}, which is not real"
            elif self.types[parent].interface != (parent != own.supertypes[0]):
                yield f"{name} mistakes the kind of {parent}"
            elif self.types[parent].interface:
                for member in sorted(set(self.members(parent)) - set(own.members)):
                    yield f"{name} does not implement {member.name} {member.descriptor}"


def constant_faults(stand_ins: Path) -> Iterator[str]:
    """javac copies constants out of the stand-ins, so the dex itself no longer names them."""
    real = {
        (owner, member.name): value
        for owner, known in real_framework().items()
        for member, value in known.members.items()
    }
    listing = output("javap", "-constants", *sorted(stand_ins.rglob("*.class")))
    for text in listing.split("Compiled from")[1:]:
        owner = re.findall(r"(?:class|interface) (\S+)", text)[0].replace(".", "/")
        for name, value in re.findall(r"static final \S+ (\w+) = (.*);", text):
            if real.get((owner, name)) != value:
                yield f"{owner}.{name} is {value}, but really {real.get((owner, name), 'absent')}"
