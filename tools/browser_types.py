"""Writes the browser's types from the structs that are sent to it: `scripts/types`."""

import json
from pathlib import Path
from typing import Any, get_args

from msgspec import UNSET, inspect

from slapdeck.engine import record
from slapdeck.engine.events import Event
from slapdeck.host.answers.games import Mine
from slapdeck.host.answers.ladder import RivalCard
from slapdeck.host.answers.rules import RulesCatalogue, TriedPattern
from slapdeck.host.answers.rushes import DealtRush, RushScore
from slapdeck.host.answers.tables import TableMade
from slapdeck.lab.estimate import Estimate
from slapdeck.learn.drills import Drill, DrillMenu
from slapdeck.learn.lessons import PlayedCourse
from slapdeck.learn.photo_finish import PhotoFinish
from slapdeck.learn.review import Review
from slapdeck.learn.summary import Summary
from slapdeck.protocol import ClientMessage, NewParty, NewTable, ServerMessage
from slapdeck.server.routes.invite import Invitation

FILE = Path(__file__).parents[1] / "types" / "protocol.d.ts"
ANSWERS: list[type] = [
    PlayedCourse,
    Review,
    Estimate,
    Invitation,
    Mine,
    RulesCatalogue,
    TableMade,
    RivalCard,
    DealtRush,
    RushScore,
    TriedPattern,
    Drill,
    DrillMenu,
    PhotoFinish,
    Summary,
]
"""What routes answer with."""
_NAMES: dict[type, str] = {record.Slap: "Hand"}
_PLAIN = {
    inspect.AnyType: "any",
    inspect.BoolType: "boolean",
    inspect.FloatType: "number",
    inspect.IntType: "number",
    inspect.NoneType: "null",
    inspect.StrType: "string",
}


class Types:
    def __init__(self) -> None:
        self._classes: dict[str, type] = {}
        self.declarations: list[str] = []

    def of(self, annotation: Any, outgoing: bool = False) -> str:
        return self._type(inspect.type_info(annotation), outgoing)

    def _type(self, kind: inspect.Type, outgoing: bool) -> str:
        match kind:
            case inspect.Metadata(type=inner, extra=extra):
                # Rules and options are read leniently, so their annotation is only a dict.
                if some_of := (extra or {}).get("some_of"):
                    return f"Partial<{self.of(some_of)}>"
                return self._type(inner, outgoing)
            case inspect.UnionType(types=types):
                return " | ".join(dict.fromkeys(self._type(each, outgoing) for each in types))
            case inspect.LiteralType(values=values):
                return " | ".join(map(json.dumps, values))
            case inspect.CollectionType(item_type=item):
                return f"Array<{self._type(item, outgoing)}>"
            case inspect.TupleType(item_types=items):
                return f"[{', '.join(self._type(each, outgoing) for each in items)}]"
            case inspect.DictType(value_type=value):
                return f"{{ [key: string]: {self._type(value, outgoing)} }}"
            case inspect.StructType():
                return self._struct(kind, outgoing)
        return _PLAIN[type(kind)]

    def _struct(self, struct: inspect.StructType, outgoing: bool) -> str:
        name = _NAMES.get(struct.cls, struct.cls.__name__)
        if name in self._classes:
            if self._classes[name] is not struct.cls:
                raise ValueError(f"{struct.cls} and {self._classes[name]} need different names")
            return name
        self._classes[name] = struct.cls
        omits = struct.cls.__struct_config__.omit_defaults
        lines = [f'  {struct.tag_field}: "{struct.tag}";'] if struct.tag else []
        for field in struct.fields:
            optional = not field.required and (outgoing or omits or field.default is UNSET)
            kind = self._type(field.type, outgoing)
            if omits and field.default is None:
                kind = kind.removesuffix(" | null")
            lines.append(f"  {field.encode_name}{'?' if optional else ''}: {kind};")
        self.declarations.append("\n".join([f"export type {name} = {{", *lines, "};"]))
        return name


def declarations() -> str:
    types = Types()
    incoming = [
        f"  {kind.__struct_config__.tag}: {types.of(kind)};" for kind in get_args(ServerMessage)
    ]
    for answer in ANSWERS:
        types.of(answer)
    types.of(NewTable, outgoing=True)
    types.of(NewParty, outgoing=True)
    unions = [
        f"export type GameEvent = {types.of(Event)};",
        f"export type Outgoing = {types.of(ClientMessage, outgoing=True)};",
        "\n".join(["export interface Incoming {", *incoming, "}"]),
    ]
    head = "// Written by scripts/types from the Python structs. Do not edit."
    return "\n\n".join([head, *unions, *sorted(types.declarations)]) + "\n"


if __name__ == "__main__":
    FILE.write_text(declarations(), encoding="utf-8", newline="\n")
