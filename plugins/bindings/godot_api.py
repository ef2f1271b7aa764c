"""The C API for Godot: tables that the extension interprets, and the GDScript classes over it."""

import textwrap

from c_api import Api, Function, Kind, Passed, Slot
from naming import (LISTINGS, NOTICE, Listing, doc_of, inputs_of, is_hidden, members_of, name_of,
                    outputs_of, owner_of, pascal)

WHOLES = {"int32_t": "Signed", "uint32_t": "Unsigned"}
# A Vector3 has floats, and a client must be sent just the place that the host had.
EXACT = "foe_command"
TYPES = {Kind.WHOLE: "int", Kind.INDEX: "int", Kind.NUMBER: "float", Kind.FLAG: "bool",
         Kind.TEXT: "String", Kind.VECTOR: "Vector3", Kind.ARRAY: "Array",
         Kind.BYTES: "PackedByteArray", Kind.STRUCT: "Dictionary"}
FAILED = {"int": "0", "float": "0.0", "bool": "false", "String": '""', "Dictionary": "{}"}


def kind_text(slot: Slot, struct: str = "") -> str:
    if slot.kind == Kind.WHOLE:
        return "Kind::" + WHOLES.get(slot.type, "Wide")
    if slot.kind == Kind.VECTOR and struct == EXACT:
        return "Kind::ExactVector"
    return "Kind::" + ("Signed" if slot.kind == Kind.ENUM else pascal(slot.kind.name))


def slot_text(slot: Slot, struct: str = "") -> str:
    inner = slot.item or slot
    place = f"offsetof({struct}, {slot.name}), {slot.flag or 0}" if struct else "0, 0"
    return (f'{{"{slot.name}", {kind_text(slot, struct)}, {kind_text(inner)}, "{inner.type}", '
            f"Passed::{pascal(slot.passed.name)}, {place}}}")


def godot_tables(api: Api) -> str:
    lines = [f"// {NOTICE}", '#include "godot/extension/tables.h"', "", "namespace foe::godot {", "",
             "const Layouts& layouts() {", "    static const Layouts all{"]
    for struct in api.structs.values():
        lines.append(f'        {{"{struct.name}", {{sizeof({struct.name}), {{')
        lines += [f"            {slot_text(one, struct.name)}," for one in struct.members] + ["        }}},"]
    lines += ["    };", "    return all;", "}", "", "const Functions& functions() {",
              "    static const Functions all{"]
    for function in api.functions.values():
        result = f"Slot{slot_text(function.result)}" if function.result else "{}"
        lines.append(f'        {{"{function.name}", {{callWith<{function.name}>, {result}, {{')
        lines += [f"            {slot_text(one)}," for one in function.parameters] + ["        }}},"]
    return "\n".join([*lines, "    };", "    return all;", "}", "", "}  // namespace foe::godot", ""])


def class_of(handle: str) -> str:
    return "Foecraft" + pascal(handle)


def type_of(slot: Slot) -> str:
    if slot.kind == Kind.NUMBER and slot.passed == Passed.POINTER:
        return "Variant"
    if slot.kind == Kind.ENUM:
        return "Foecraft." + pascal(slot.type)
    return class_of(slot.type) if slot.kind == Kind.HANDLE else TYPES[slot.kind]


def comment(api: Api, doc: str, slots: list[Slot]) -> list[str]:
    paragraphs = [doc_of(api, doc)] if doc else []
    for slot in slots:
        struct = api.structs.get((slot.item or slot).type)
        if struct:
            keys = ", ".join(member.name for member in struct.members)
            paragraphs.append(f"Keys of {slot.name} ({struct.name}): {keys}.")
    return ["## " + line for line in textwrap.wrap("[br]".join(paragraphs), 96)]


def heading(function: Function, name: str, returns: str) -> str:
    given = inputs_of(function)
    listed = ", ".join(f"{one.name}: {type_of(one)}" + (" = {}" if one.name == "def" else "")
                       for one in given)
    return f"{'' if owner_of(function) else 'static '}func {name}({listed}) -> {returns}:"


def call_of(function: Function, failed: str, names: list[str] | None = None) -> str:
    words = ["self"] * bool(owner_of(function)) + (names or [one.name for one in inputs_of(function)])
    return f'FoecraftHandle._call("{function.name}", [{", ".join(words)}], {failed})'


def argument_of(api: Api, slot: Slot) -> str:
    """The library knows nothing of user:// and res://."""
    if slot.name == "path":
        return "ProjectSettings.globalize_path(path)"
    members = api.structs[slot.type].members if slot.type in api.structs else []
    paths = [member.name for member in members if member.name.endswith("path")]
    return f'FoecraftHandle._with_global_path({slot.name}, "{paths[0]}")' if paths else slot.name


def method(api: Api, function: Function) -> list[str]:
    outputs = outputs_of(function)
    names = [argument_of(api, one) for one in inputs_of(function)]
    returns = type_of(outputs[0]) if len(outputs) == 1 else "Dictionary" if outputs else "bool"
    if len(outputs) == 1 and outputs[0].kind == Kind.HANDLE:
        body = [f"\tvar id: int = {call_of(function, '0', names)}",
                f"\treturn {returns}.new(id) if id != 0 else null"]
    else:
        body = [f"\treturn {call_of(function, FAILED.get(returns, '0'), names)}"]
    return ["", "", *comment(api, function.doc, inputs_of(function) + outputs),
            heading(function, name_of(function), returns), *body]


def listing(api: Api, one: Listing) -> list[str]:
    count, get = api.functions[one.count], api.functions[one.get]
    item = type_of(outputs_of(get)[0])
    names = [given.name for given in inputs_of(get)[:-1]] + ["i"]
    return ["", "", *comment(api, count.doc, outputs_of(get)), heading(count, one.name, f"Array[{item}]"),
            f"\tvar all: Array[{item}] = []", f"\tfor i in int({call_of(count, '0')}):",
            f"\t\tall.append({call_of(get, FAILED[item], names)})", "\treturn all"]


def methods(api: Api, owner: str) -> list[str]:
    lines = [line for function in api.functions.values()
             if owner_of(function) == owner and not is_hidden(function) for line in method(api, function)]
    return lines + [line for one in LISTINGS if owner_of(api.functions[one.count]) == owner
                    for line in listing(api, one)]


def godot_scripts(api: Api) -> dict[str, str]:
    """By file name."""
    root = [f"# {NOTICE}", "class_name Foecraft", "extends RefCounted",
            "## Foecraft's constants, and its functions that belong to no handle.", "##",
            "## A call that fails pushes an error, and returns false, zero, null or something empty.",
            "## A command that the referee refuses pushes none: see [method last_error].", ""]
    for name, values in api.enums.items():
        root += [f"enum {pascal(name)} {{"]
        root += [f"\t{key} = {value}," for key, value in members_of(values).items()] + ["}"]
    root += [""] + [f"const {name.removeprefix('FOE_')} = {value}" for name, value in api.constants.items()]
    root += ["", "", "## Why the last call on this thread failed, or was refused.",
             "static func last_error() -> String:", '\treturn FoecraftNative.invoke("last_error", [])']
    scripts = {"foecraft.gd": root + methods(api, "")}
    for handle, doc in api.handles.items():
        base = "FoecraftCallbacks" if handle == "foe_runtime" else "FoecraftHandle"
        scripts[handle.replace("foe_", "foecraft_") + ".gd"] = [
            f"# {NOTICE}", f"class_name {class_of(handle)}", f"extends {base}",
            *comment(api, doc, []), *methods(api, handle)]
    return {name: "\n".join([*lines, ""]) for name, lines in scripts.items()}
