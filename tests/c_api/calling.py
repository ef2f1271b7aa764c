"""Calls the C API with plain Python values, by what its headers declare."""

import ctypes as c
import os
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT / "plugins/bindings"))
from c_api import ID_SIZE, Kind, Passed, read_api

# An earlier version's headers give the calls that a game of its time makes.
HEADERS = Path(os.environ.get("FOECRAFT_HEADERS", ROOT / "engine_core/include/foecraft"))
API = read_api(HEADERS)
FLAGS = API.constants | {name: value for enum in API.enums.values() for name, value in enum.items()}
WHOLE = {"uint32_t": c.c_uint32, "int32_t": c.c_int32, "uint64_t": c.c_uint64, "int64_t": c.c_int64,
         "size_t": c.c_size_t}


class Vector(c.Structure):
    _fields_ = [(axis, c.c_double) for axis in "xyz"]


class Array(c.Structure):
    _fields_ = [("items", c.c_void_p), ("count", c.c_uint32), ("stride", c.c_uint32)]


class Error(c.Structure):
    _fields_ = [("size", c.c_uint32), ("status", c.c_int32), ("message", c.c_char * 1016)]


TYPES = {Kind.NUMBER: c.c_double, Kind.FLAG: c.c_int32, Kind.INDEX: c.c_uint32, Kind.ENUM: c.c_int32,
         Kind.TEXT: c.c_char_p, Kind.CHARS: c.c_char * ID_SIZE, Kind.VECTOR: Vector, Kind.ARRAY: Array,
         Kind.BYTES: c.c_char_p, Kind.HANDLE: c.c_void_p}
STRUCTS = {}


def type_of(slot):
    if slot.kind != Kind.STRUCT:
        return TYPES.get(slot.kind) or WHOLE[slot.type]
    if slot.type not in STRUCTS:
        fields = [("size", c.c_uint32)]
        for member in API.structs[slot.type].members:
            fields.append((member.name, type_of(member)))
            if member.kind == Kind.BYTES:
                fields.append((member.name + "_size", c.c_size_t))
        STRUCTS[slot.type] = type(slot.type, (c.Structure,), {"_fields_": fields})
    return STRUCTS[slot.type]


def lower(slot, value, kept):
    """A struct is a dict, a vector a tuple, and an array a list or else an `Array` as it is."""
    kind = type_of(slot)
    if slot.kind == Kind.STRUCT:
        made = kind(size=value.get("size", c.sizeof(kind)))
        for member in API.structs[slot.type].members:
            if member.name in value:
                setattr(made, member.name, lower(member, value[member.name], kept))
                if member.kind == Kind.BYTES:
                    setattr(made, member.name + "_size", len(value[member.name] or b""))
    elif slot.kind == Kind.ARRAY and isinstance(value, list):
        items = (type_of(slot.item) * len(value))(*(lower(slot.item, one, kept) for one in value))
        kept.append(items)
        made = Array(c.addressof(items), len(value), c.sizeof(type_of(slot.item)))
    elif slot.kind == Kind.ARRAY:
        made = value
    elif slot.kind == Kind.VECTOR:
        made = Vector(*value)
    else:
        made = kind(value.encode() if isinstance(value, str) else value)
    kept.append(made)
    return made


class Library:
    def __init__(self, path):
        self.library = c.CDLL(path)

    def call(self, name, arguments):
        """Gives the status or the result, the message, and what was filled in."""
        function, error = API.functions[name], Error(size=c.sizeof(Error))
        lowered, kept, filled = [], [], {}
        for slot in function.parameters:
            value = arguments.get(slot.name, {})
            if slot.passed == Passed.ERROR:
                lowered.append(c.byref(error))
            elif slot.passed == Passed.VALUE:
                lowered.append(lower(slot, value, kept))
                if slot.kind == Kind.BYTES:
                    lowered.append(c.c_size_t(len(value or b"?")))
            elif value is None:
                lowered.append(None)
            else:
                is_plain_out = slot.passed == Passed.OUT and slot.kind != Kind.STRUCT
                filled[slot.name] = type_of(slot)() if is_plain_out else lower(slot, value, kept)
                lowered.append(c.byref(filled[slot.name]))
        entry = getattr(self.library, name)
        entry.restype = type_of(function.result) if function.result else c.c_int32
        return entry(*lowered) or 0, error.message.decode(), filled

    def must(self, function, **arguments):
        """Gives the last thing that it filled in."""
        status, message, filled = self.call(function, arguments)
        assert status == 0, f"{function}: {message}"
        last = list(filled.values())[-1] if filled else None
        return getattr(last, "value", last)

    def destroy(self, kind, handle):
        getattr(self.library, kind + "_destroy")(c.c_void_p(handle))
