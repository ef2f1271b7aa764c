"""What the C API's parts are called in a binding, and which handle each function belongs to."""

import re
from dataclasses import dataclass

from c_api import Api, Function, Kind, Passed, Slot

NOTICE = "Generated from Foecraft's C headers. Each export writes it anew."

RENAMED = {
    "foe_runtime_create": "create_runtime",
    "foe_battle_create": "create_battle",
    "foe_referee_create": "create_refereed_battle",
    "foe_world_create": "create_world",
    "foe_difficulty_create": "create_difficulty",
    "foe_difficulty_get": "get_value",
    "foe_difficulty_set": "set_value",
    "foe_difficulty_load": "restore",
    # The plain word is one of GDScript's own.
    "foe_signal": "send_signal",
    "foe_view_unit": "get_unit",
    "foe_view_status": "get_status",
    "foe_view_option": "get_option",
    "foe_view_outcome": "get_outcome",
    "foe_view_value": "get_value",
}


@dataclass(frozen=True)
class Listing:
    """A method that gives a whole list, in place of one that counts and one that gets an item."""

    name: str
    count: str
    get: str


LISTINGS = [
    Listing("assets", "foe_asset_count", "foe_get_asset"),
    Listing("advance_phases", "foe_advance_phases", "foe_get_cue"),
    Listing("events", "foe_event_count", "foe_get_event"),
    Listing("telegraphs", "foe_telegraph_count", "foe_get_telegraph"),
    Listing("commands", "foe_command_count", "foe_get_command"),
    Listing("unit_ids", "foe_view_unit_count", "foe_view_unit_at"),
    Listing("options", "foe_view_option_count", "foe_view_option"),
]


def owner_of(function: Function) -> str:
    """The handle that it is a method of. A node has none, since its battle may be null."""
    first = function.parameters[0] if function.parameters else None
    is_method = first and first.kind == Kind.HANDLE and not function.name.startswith("foe_node_")
    return first.type if first and is_method else ""


def name_of(function: Function) -> str:
    prefix = owner_of(function) or "foe"
    return RENAMED.get(function.name) or re.sub(f"^({prefix}|foe_referee|foe)_", "", function.name)


def is_hidden(function: Function) -> bool:
    """Whether a listing has taken its name."""
    return any(one.count == function.name and one.name == name_of(function) for one in LISTINGS)


def inputs_of(function: Function) -> list[Slot]:
    """What its caller gives, but for the handle that owns it."""
    given = [one for one in function.parameters if one.passed in (Passed.VALUE, Passed.POINTER)]
    return given[1:] if owner_of(function) else given


def outputs_of(function: Function) -> list[Slot]:
    if function.result:
        return [function.result]
    return [one for one in function.parameters if one.passed == Passed.OUT]


def pascal(name: str) -> str:
    return "".join(word.capitalize() for word in re.sub("(?i)^foe_", "", name).split("_"))


def members_of(values: dict[str, int]) -> dict[str, int]:
    """An enum's members without the words that they share: GRID for FOE_MODE_GRID."""
    shared = "_".join(list(values)[-1].split("_")[:2]) + "_"
    return {name.removeprefix(shared).removeprefix("FOE_"): value for name, value in values.items()}


def doc_of(api: Api, doc: str, is_pascal: bool = False) -> str:
    """A comment of the headers, with a binding's names for the functions in it."""
    def renamed(found: re.Match[str]) -> str:
        name = name_of(api.functions[found[0]]) if found[0] in api.functions else found[0]
        return pascal(name) if is_pascal else name
    return re.sub(r"\bfoe_\w+", renamed, doc)
