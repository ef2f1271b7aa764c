"""The C API in C# 6: the native declarations, and the classes and methods over them."""

import textwrap
from xml.sax.saxutils import escape

from c_api import ID_SIZE, Api, Function, Kind, Passed, Slot, Struct
from naming import (LISTINGS, NOTICE, Listing, doc_of, inputs_of, is_hidden, members_of, name_of,
                    outputs_of, owner_of, pascal)

WHOLES = {"uint32_t": "uint", "int32_t": "int", "uint64_t": "ulong", "int64_t": "long", "size_t": "ulong"}
MANAGED = {Kind.NUMBER: "double", Kind.FLAG: "bool", Kind.INDEX: "int", Kind.TEXT: "string",
           Kind.CHARS: "string", Kind.VECTOR: "Vec3", Kind.BYTES: "byte[]"}
NATIVE = {Kind.FLAG: "int", Kind.TEXT: "IntPtr", Kind.CHARS: "byte[]", Kind.ARRAY: "NativeArray",
          Kind.BYTES: "IntPtr", Kind.HANDLE: "IntPtr"}
# Unity has an Event of its own.
CLASSES = {"foe_event": "BattleEvent"}


def class_of(name: str) -> str:
    return CLASSES.get(name) or pascal(name)


def word(slot: Slot) -> str:
    name = pascal(slot.name)
    return ("@" if slot.name == "event" else "") + name[0].lower() + name[1:]


def field_of(struct: Struct, member: Slot) -> str:
    # C# lets no member have its class's name.
    return "Value" if pascal(member.name) == class_of(struct.name) else pascal(member.name)


def managed(slot: Slot) -> str:
    if slot.item:
        return f"IList<{managed(slot.item)}>"
    plain = WHOLES[slot.type] if slot.kind == Kind.WHOLE else MANAGED.get(slot.kind) or class_of(slot.type)
    return plain + "?" * is_nullable(slot)


def is_nullable(slot: Slot) -> bool:
    return (slot.kind != Kind.TEXT and bool(slot.flag)) or (
        slot.kind == Kind.NUMBER and slot.passed == Passed.POINTER)


def native(slot: Slot) -> str:
    if slot.kind == Kind.STRUCT:
        return "Native." + slot.type
    return "UIntPtr" if slot.type == "size_t" else NATIVE.get(slot.kind) or managed(slot).rstrip("?")


def lowered(slot: Slot, value: str) -> str:
    """An expression for a managed value as its native one. `scratch` holds what that points to."""
    if slot.item:
        return f"scratch.Items({value}, item => {lowered(slot.item, 'item')})"
    if slot.flag and is_nullable(slot):
        return f"{value}.GetValueOrDefault()"
    return {Kind.FLAG: f"{value} ? 1 : 0", Kind.TEXT: f"scratch.Text({value})",
            Kind.BYTES: f"scratch.Bytes({value})", Kind.HANDLE: f"scratch.Hold({value})",
            Kind.STRUCT: f"Foecraft.{class_of(slot.type)}.Lower({value}, scratch)",
            }.get(slot.kind, f"(UIntPtr){value}" if slot.type == "size_t" else value)


def raised(slot: Slot, value: str, parent: str = "null") -> str:
    name = class_of(slot.type)
    return {Kind.FLAG: f"{value} != 0", Kind.TEXT: f"Scratch.TextAt({value})",
            Kind.CHARS: f"Scratch.TextIn({value})", Kind.STRUCT: f"Foecraft.{name}.Raise({value})",
            Kind.HANDLE: f"{value} == IntPtr.Zero ? null : new {name}({value}, {parent})",
            }.get(slot.kind, value)


def size_of(value: str) -> str:
    return f"Scratch.SizeOf({value})"


def summary(api: Api, doc: str) -> list[str]:
    text = f"<summary>{escape(doc_of(api, doc, is_pascal=True))}</summary>"
    return ["/// " + line for line in textwrap.wrap(text, 92)] if doc else []


def block(heading: str, lines: list[str]) -> list[str]:
    return [heading, "{", *("    " + line if line else "" for line in lines), "}"]


def native_struct(struct: Struct) -> list[str]:
    fields = ["public uint size;"]
    for member in struct.members:
        if member.kind == Kind.CHARS:
            fields.append(f"[MarshalAs(UnmanagedType.ByValArray, SizeConst = {ID_SIZE})]")
        fields.append(f"public {native(member)} {member.name};")
        if member.kind == Kind.BYTES:
            fields.append(f"public UIntPtr {member.name}_size;")
    return ["[StructLayout(LayoutKind.Sequential)]", *block(f"public struct {struct.name}", fields), ""]


def native_function(function: Function) -> list[str]:
    words = []
    for one in function.parameters:
        if one.passed == Passed.ERROR or (one.passed == Passed.POINTER and is_nullable(one)):
            words.append(f"IntPtr {word(one)}")
        else:
            words.append(f"{'' if one.passed == Passed.VALUE else 'ref '}{native(one)} {word(one)}")
        if one.kind == Kind.BYTES:
            words.append(f"UIntPtr {word(one)}Size")
    returns = native(function.result) if function.result else "Status"
    return ["[DllImport(Library, CallingConvention = CallingConvention.Cdecl)]",
            f"public static extern {returns} {function.name}({', '.join(words)});", ""]


def structs_among(api: Api, slots: list[Slot]) -> set[str]:
    names = {(one.item or one).type for one in slots} & set(api.structs)
    return names.union(*(structs_among(api, api.structs[name].members) for name in names))


def lower_method(api: Api, struct: Struct) -> list[str]:
    name = "Native." + struct.name
    lines = [f"var made = new {name} {{ size = Scratch.SizeOf<{name}>() }};", "if (given == null) return made;"]
    for member in struct.members:
        value = "given." + field_of(struct, member)
        lines.append(f"made.{member.name} = {lowered(member, value)};")
        if member.kind == Kind.BYTES:
            lines.append(f"made.{member.name}_size = {size_of(value)};")
    lines += [f"if (given.{field_of(struct, member)} != null) made.flags |= {api.constants[member.flag]};"
              for member in struct.members if member.flag]
    return block(f"internal static {name} Lower({class_of(struct.name)} given, Scratch scratch)",
                 [*lines, "return made;"])


def raise_method(api: Api, struct: Struct) -> list[str]:
    name = class_of(struct.name)
    lines = [(f"if ((given.flags & {api.constants[member.flag]}) != 0) " if member.flag else "")
             + f"made.{field_of(struct, member)} = {raised(member, 'given.' + member.name)};"
             for member in struct.members]
    return block(f"internal static {name} Raise(Native.{struct.name} given)",
                 [f"var made = new {name}();", *lines, "return made;"])


def data_class(api: Api, struct: Struct, is_given: bool, is_taken: bool) -> list[str]:
    lines = [line for member in struct.members for line in
             (*summary(api, member.doc), f"public {managed(member)} {field_of(struct, member)};")]
    lines += ["", *lower_method(api, struct)] if is_given else []
    lines += ["", *raise_method(api, struct)] if is_taken else []
    return [*summary(api, struct.doc), *block(f"public sealed class {class_of(struct.name)}", lines), ""]


def signature(function: Function) -> list[str]:
    given = inputs_of(function)
    return [f"{managed(one)} {word(one)}" + (" = null" if one.name == "def" else "") for one in given]


def method(api: Api, function: Function) -> list[str]:
    """Its first output is what it returns, and any other is an `out` parameter."""
    owner, outputs = owner_of(function), outputs_of(function)
    lines, words = [], []
    for one in function.parameters:
        value = "this" if owner and one is function.parameters[0] else word(one)
        local = "native" + pascal(one.name)
        if one.passed == Passed.ERROR:
            words.append("scratch.Error")
        elif one.passed == Passed.VALUE:
            words += [lowered(one, value), *([size_of(value)] if one.kind == Kind.BYTES else [])]
        elif is_nullable(one):
            words.append(f"scratch.Maybe({value})")
        else:
            blank = (f"new {native(one)} {{ size = Scratch.SizeOf<{native(one)}>() }}"
                     if one.kind == Kind.STRUCT else f"default({native(one)})")
            lines.append(f"var {local} = {blank if one.passed == Passed.OUT else lowered(one, value)};")
            words.append("ref " + local)
    call = f"Native.{function.name}({', '.join(words)})"
    lines.append(f"var nativeResult = {call};" if function.result else f"scratch.Check({call});")
    # What a handle is made from must outlive it, since that holds the callbacks.
    first = function.parameters[0] if function.parameters else None
    parent = "this" if owner else word(first) if first and first.kind == Kind.HANDLE else "null"
    values = [raised(one, "native" + pascal(one.name), parent) for one in outputs]
    lines += [f"{word(one)} = {value};" for one, value in zip(outputs[1:], values[1:])]
    lines += [f"return {values[0]};"] if outputs else []
    listed = signature(function) + [f"out {managed(one)} {word(one)}" for one in outputs[1:]]
    access = "private" if is_hidden(function) else "public" if owner else "public static"
    name = pascal(name_of(function)) + "Count" * is_hidden(function)
    heading = f"{access} {managed(outputs[0]) if outputs else 'void'} {name}({', '.join(listed)})"
    return [*summary(api, function.doc), *block(heading, block("using (var scratch = new Scratch())", lines)), ""]


def listing(api: Api, one: Listing) -> list[str]:
    count, get = api.functions[one.count], api.functions[one.get]
    item = managed(outputs_of(get)[0])
    counter = pascal(name_of(count)) + "Count" * is_hidden(count)
    words = [word(given) for given in inputs_of(get)[:-1]] + ["i"]
    return [*summary(api, count.doc), *block(
        f"public {item}[] {pascal(one.name)}({', '.join(signature(count))})",
        [f"var all = new {item}[{counter}({', '.join(map(word, inputs_of(count)))})];",
         f"for (int i = 0; i < all.Length; i++) all[i] = {pascal(name_of(get))}({', '.join(words)});",
         "return all;"]), ""]


def methods(api: Api, owner: str) -> list[str]:
    lines = [line for function in api.functions.values() if owner_of(function) == owner
             for line in method(api, function)]
    return lines + [line for one in LISTINGS if owner_of(api.functions[one.count]) == owner
                    for line in listing(api, one)]


def csharp_api(api: Api) -> str:
    functions = api.functions.values()
    given = structs_among(api, [one for function in functions for one in inputs_of(function)])
    taken = structs_among(api, [one for function in functions for one in outputs_of(function)])
    lines = []
    for name, values in api.enums.items():
        members = [f"{pascal(key)} = {value}," for key, value in members_of(values).items()]
        lines += [*block(f"public enum {class_of(name)}", members), ""]
    for struct in api.structs.values():
        lines += data_class(api, struct, struct.name in given, struct.name in taken)
    for handle, doc in api.handles.items():
        lines += [*summary(api, doc), *block(f"public sealed partial class {class_of(handle)}", methods(api, handle)), ""]
    constants = [f"public const {'int' if 'PORT' in name else 'uint'} {pascal(name)} = {value};"
                 for name, value in api.constants.items()]
    lines += summary(api, "The constants, and the functions that belong to no handle.")
    lines += [*block("public static class Foe", [*constants, "", *methods(api, "")]), ""]
    lines += block("internal static partial class Native",
                   [line for struct in api.structs.values() for line in native_struct(struct)]
                   + [line for function in functions for line in native_function(function)])
    usings = ["using System;", "using System.Collections.Generic;", "using System.Runtime.InteropServices;"]
    return "\n".join([f"// {NOTICE}", *usings, "", *block("namespace Foecraft", lines), ""])
