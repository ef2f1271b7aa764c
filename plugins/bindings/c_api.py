"""Reads the C API's headers into the model from which every binding is generated.

It knows only the few forms that those headers use, and stops at any other.
"""

import re
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from pathlib import Path


class Kind(Enum):
    WHOLE = auto()
    NUMBER = auto()
    FLAG = auto()
    INDEX = auto()
    ENUM = auto()
    TEXT = auto()
    CHARS = auto()
    VECTOR = auto()
    ARRAY = auto()
    # A pointer and the size that follows it.
    BYTES = auto()
    HANDLE = auto()
    STRUCT = auto()


class Passed(Enum):
    VALUE = auto()
    POINTER = auto()
    OUT = auto()
    ERROR = auto()


@dataclass(frozen=True)
class Slot:
    """A member, a parameter, a result or an array's item."""

    name: str
    kind: Kind
    type: str
    passed: Passed = Passed.VALUE
    item: "Slot | None" = None
    # The constant that the struct's `flags` needs for this member to count.
    flag: str = ""
    doc: str = ""


@dataclass(frozen=True)
class Struct:
    name: str
    members: list[Slot]
    doc: str


@dataclass(frozen=True)
class Function:
    name: str
    parameters: list[Slot]
    # Nothing if it returns a status.
    result: Slot | None
    doc: str


@dataclass
class Api:
    # All of the headers, with no comments and nothing left for a preprocessor.
    declarations: str = ""
    handles: dict[str, str] = field(default_factory=dict)
    enums: dict[str, dict[str, int]] = field(default_factory=dict)
    constants: dict[str, int] = field(default_factory=dict)
    structs: dict[str, Struct] = field(default_factory=dict)
    functions: dict[str, Function] = field(default_factory=dict)


ID_SIZE = 128
PLAIN = {
    "uint32_t": Kind.WHOLE, "int32_t": Kind.WHOLE, "uint64_t": Kind.WHOLE, "int64_t": Kind.WHOLE,
    "size_t": Kind.WHOLE, "double": Kind.NUMBER, "foe_bool": Kind.FLAG, "foe_index": Kind.INDEX,
    "char": Kind.TEXT, "void": Kind.BYTES, "foe_vec3": Kind.VECTOR, "foe_array": Kind.ARRAY,
}
# Each binding has code of its own for these, or no use for them.
BY_HAND = re.compile(
    r"foe_(vec3|array|error|callback|extension_api|registry|add_callback|add_extension|\w+_destroy)$")
COMMENT = r"/\*(?:(?!\*/).)*\*/"


def prose(comment: str) -> str:
    return " ".join(re.sub(r"^/\*|\*/$|\n\s*\*(?!/)", " ", comment.strip()).split())


def slot_of(api: Api, declaration: str, note: str = "", is_parameter: bool = False) -> Slot:
    parts = re.fullmatch(r"(const )?(\w+)(\**) (\w+)(\[FOE_ID_SIZE\])?", " ".join(declaration.split()))
    if not parts:
        raise ValueError(f"The bindings cannot read the declaration: {declaration}")
    is_const, type_name, stars, name, is_buffer = parts.groups()
    type_name = "uint32_t" if type_name == "foe_unit_id" else type_name
    if type_name == "foe_error":
        return Slot(name, Kind.STRUCT, type_name, Passed.ERROR)
    kinds = (PLAIN | dict.fromkeys(api.handles, Kind.HANDLE) | dict.fromkeys(api.enums, Kind.ENUM)
             | dict.fromkeys(api.structs, Kind.STRUCT))
    kind = Kind.CHARS if is_buffer else kinds.get(type_name)
    depth = len(stars) - (kind in (Kind.TEXT, Kind.BYTES, Kind.HANDLE))
    if kind is None or (depth > 0 and not is_parameter):
        raise ValueError(f"The bindings cannot pass: {declaration}")
    passed = (Passed.VALUE if depth == 0
              else Passed.POINTER if is_const and kind != Kind.TEXT else Passed.OUT)
    items = re.search(r"\bOf ([\w *]+)\.", note)
    if kind == Kind.ARRAY and not items:
        raise ValueError(f"Say in a comment after it what this array is Of: {declaration}")
    flag = re.search(r"\bWith (FOE_\w+)\.", note)
    return Slot(name, kind, type_name, passed,
                slot_of(api, items[1] + " item") if items else None, flag[1] if flag else "")


def without_sizes(slots: list[Slot]) -> list[Slot]:
    return [slot for before, slot in zip([None, *slots], slots)
            if not (before and before.kind == Kind.BYTES)]


def read_struct(api: Api, name: str, body: str, doc: str) -> None:
    found = re.findall(rf"\s*({COMMENT})?\s*([^;/]+);[ ]*({COMMENT})?", body, re.S)
    members = [replace(slot_of(api, declaration, note), doc=prose(before))
               for before, declaration, note in found]
    api.structs[name] = Struct(name, without_sizes(members[1:]), doc)


def read_function(api: Api, returns: str, name: str, listed: str, doc: str) -> None:
    parameters = [slot_of(api, re.sub(COMMENT, "", one), one, is_parameter=True)
                  for one in listed.split(",") if one != "void"]
    result = None if returns == "foe_status" else slot_of(api, returns + " result")
    api.functions[name] = Function(name, without_sizes(parameters), result, doc)


def read_header(api: Api, text: str) -> None:
    statement = rf"\s*((?:{COMMENT}\s*)*)((?:{COMMENT}|\{{[^}}]*\}}|[^;])+);"
    enum = ""
    for comments, code in re.findall(statement, text, re.S):
        doc = prose(([""] + re.findall(COMMENT, comments, re.S))[-1])
        if found := re.fullmatch(r"enum \{(.*)\}", code, re.S):
            values = {name: int(value) for name, value in re.findall(r"(FOE_\w+) = (-?\d+)", found[1])}
            (api.enums.setdefault(enum, {}) if enum else api.constants).update(values)
        elif found := re.fullmatch(r"typedef struct (\w+) (?:\{(.*)\} )?\w+", code, re.S):
            if BY_HAND.match(found[1]):
                pass
            elif found[2]:
                read_struct(api, found[1], found[2], doc)
            else:
                api.handles[found[1]] = doc
        elif found := re.fullmatch(r"FOE_API (.+?)\s(foe_\w+)\((.*)\)", code, re.S):
            if not BY_HAND.match(found[2]):
                read_function(api, found[1], found[2], found[3], doc)
        elif not code.startswith("typedef "):
            raise ValueError(f"The bindings cannot read: {code}")
        named = re.fullmatch(r"typedef int32_t (\w+)", code)
        enum = named[1] if named and named[1] not in PLAIN else ""


def in_order(folder: Path, name: str, seen: set[str]) -> list[str]:
    """The text of a header, after those of the headers that it includes."""
    if name in seen:
        return []
    seen.add(name)
    text = (folder / name).read_text(encoding="utf-8")
    before = [part for included in re.findall(r'#include "(.+)"', text)
              for part in in_order(folder, included, seen)]
    # A comment goes with the directive that it stands before.
    return before + [re.sub(rf"(?ms)^(?:{COMMENT}\n)?#(?:[^\n]*\\\n)*[^\n]*$", "", text)]


def read_api(folder: Path) -> Api:
    api = Api()
    headers = in_order(folder, "foecraft.h", set())
    for text in headers:
        read_header(api, text)
    plain = re.sub(rf"(?s){COMMENT}|FOE_API ", "", "".join(headers)).replace("FOE_ID_SIZE", str(ID_SIZE))
    api.declarations = "\n".join(line.rstrip() for line in plain.splitlines() if line.strip())
    return api
