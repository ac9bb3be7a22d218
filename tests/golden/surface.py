"""Everything that a user's program may rely on, a line each.

After adding to it, run: python -m tests.golden.surface
"""

import dataclasses
import inspect
from collections.abc import Mapping
from enum import Enum
from importlib import import_module
from pathlib import Path

import msgspec
import typer

from langur_burja.cli import app
from langur_burja.protocol import messages
from langur_burja.table.talk import Talk
from langur_burja.web.api import api
from langur_burja.web.app import ROUTES
from langur_burja.words.sentences import SENTENCES

RELEASED = Path(__file__).with_name("surface.txt")
MODULES = [
    "",
    ".errors",
    ".bots",
    ".bots.arena",
    ".bots.coach",
    ".bots.environment",
    ".bots.exploit",
    ".bots.solved",
    ".odds",
    ".odds.errors",
]


def surface():
    return sorted(
        {*_library(), *_command("langur-burja", typer.main.get_command(app)), *_routes(), *_socket()}
    )


def released():
    return RELEASED.read_text("utf-8").splitlines()


def _library():
    for module in (import_module(f"langur_burja{name}") for name in MODULES):
        for name in module.__all__:
            yield from _value(f"python {module.__name__}.{name}", getattr(module, name))


def _value(path, value):
    yield path
    if isinstance(value, Mapping):
        yield from (f"{path}[{key!r}]" for key in value)
    elif inspect.isfunction(value) or inspect.ismethod(value):
        yield from _arguments(path, value)
    elif inspect.isclass(value):
        if issubclass(value, Enum):
            yield from (f"{path}.{member.name} = {member.value}" for member in value)
        elif issubclass(value, msgspec.Struct | tuple) or dataclasses.is_dataclass(value):
            yield from _arguments(path, value)
        for own in (base for base in value.__mro__ if base.__module__.startswith("langur_burja")):
            for name in (name for name in vars(own) if not name.startswith("_")):
                member = getattr(value, name)
                yield from _value(f"{path}.{name}", member if inspect.isroutine(member) else None)


def _arguments(path, function):
    """A caller may rely on an argument's name and place, and on no other being required."""
    arguments = [each for each in inspect.signature(function).parameters.values() if each.name != "self"]
    for place, argument in enumerate(arguments):
        yield f"{path}({argument.name}=)"
        if argument.kind is not argument.KEYWORD_ONLY:
            yield f"{path}({argument.name} at {place})"
    required = [each.name for each in arguments if each.default is each.empty]
    yield f"{path}(needs only {', '.join(required) or 'nothing'})"


def _command(path, command):
    yield f"command {path}"
    for option in command.params:
        for name in filter(None, [*option.opts, option.envvar]):
            yield f"command {path} {name}"
    for name, below in getattr(command, "commands", {}).items():
        yield from _command(f"{path} {name}", below)


def _routes():
    for route in ROUTES:
        if route.path.startswith(("/static/", "/openapi")):
            continue
        for method in route.methods - {"HEAD"}:
            yield f"route {method} {route.path}"
    yield from _shapes(api.describe()["components"]["schemas"])
    yield from (f"refusal {code}" for code in SENTENCES)


def _socket():
    yield from _shapes(
        msgspec.json.schema_components([messages.View, messages.Refused, messages.Pong, Talk])[1]
    )


def _shapes(schemas):
    """A message goes by its type, and any other shape by its name in /openapi.json."""
    for name, schema in schemas.items():
        fields = schema.get("properties", {})
        [tag] = fields.get("type", {}).get("enum", [None])
        name = f"message {tag}" if tag else f"shape {name}"
        yield from (f"{name} = {value}" for value in schema.get("enum", ()))
        for field, shape in fields.items():
            yield f"{name}.{field}"
            yield from (f"{name}.{field} = {value}" for value in shape.get("enum", ()) if field != "type")


if __name__ == "__main__":
    RELEASED.write_text("\n".join(sorted({*released(), *surface()})) + "\n", "utf-8", newline="\n")
