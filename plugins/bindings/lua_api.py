"""The C API as a table, which the Lua module interprets."""

from c_api import Api, Slot
from naming import LISTINGS, NOTICE, is_hidden, members_of, name_of, owner_of


def slot_text(api: Api, slot: Slot) -> str:
    parts = [f'name = "{slot.name}"', f'kind = "{slot.kind.name.lower()}"', f'type = "{slot.type}"',
             f'passed = "{slot.passed.name.lower()}"']
    if slot.item:
        parts.append(f"item = {slot_text(api, slot.item)}")
    if slot.flag:
        parts.append(f"flag = {api.constants[slot.flag]}")
    return "{" + ", ".join(parts) + "}"


def lua_api(api: Api) -> str:
    lines = [f"-- {NOTICE}", "local api = {enums = {}, structs = {}, functions = {}}", "",
             "api.declarations = [[", api.declarations, "]]", "", "api.constants = {"]
    lines += [f"  {name.removeprefix('FOE_')} = {value}," for name, value in api.constants.items()]
    lines += ["}", ""]
    for name, values in api.enums.items():
        members = ", ".join(f"{key.lower()} = {value}" for key, value in members_of(values).items())
        lines.append(f"api.enums.{name} = {{{members}}}")
    for struct in api.structs.values():
        lines += ["", f"api.structs.{struct.name} = {{"]
        lines += [f"  {slot_text(api, member)}," for member in struct.members] + ["}"]
    for function in api.functions.values():
        lines += ["", f"api.functions.{function.name} = {{", f'  owner = "{owner_of(function)}",']
        if not is_hidden(function):
            lines.append(f'  name = "{name_of(function)}",')
        if function.result:
            lines.append(f"  result = {slot_text(api, function.result)},")
        lines += [f"  {slot_text(api, one)}," for one in function.parameters] + ["}"]
    lines += ["", "api.listings = {"]
    lines += [f'  {one.name} = {{count = "{one.count}", get = "{one.get}"}},' for one in LISTINGS]
    return "\n".join([*lines, "}", "", "return api", ""])
