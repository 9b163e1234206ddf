"""Holding request bodies against Discord's own description of its API, where there is a copy."""

import json
from functools import cache
from pathlib import Path

from jsonschema import Draft202012Validator, ValidationError, validators

DESCRIPTION = Path(__file__).parents[3] / "shared" / "discord-openapi" / "openapi.json"


@cache
def _description():
    return json.loads(DESCRIPTION.read_text("utf-8"))


@cache
def _first_error(name, encoded):
    """Cached, as each component is tried as every kind and most of them recur."""
    schema = _description()["components"]["schemas"][name]
    return next(_Validator(schema).iter_errors(json.loads(encoded)), None)


def _follow(_validator, reference, instance, _schema):
    if error := _first_error(reference.rpartition("/")[2], json.dumps(instance)):
        yield ValidationError(f"{error.json_path}: {error.message[-300:]}")


_Validator = validators.extend(Draft202012Validator, {"$ref": _follow})


def _as_described(value, key=""):
    """discord.py writes ids as integers. Discord takes them, though it describes strings."""
    if isinstance(value, dict):
        return {name: _as_described(inner, name) for name, inner in value.items()}
    if isinstance(value, list):
        return [_as_described(inner, key) for inner in value]
    return str(value) if key in ("id", "users", "recipient_id") and value is not None else value


def violation(route, body):
    request = _description()["paths"][route.path][route.method.lower()]["requestBody"]
    schema = request["content"]["application/json"]["schema"]
    error = next(_Validator(schema).iter_errors(_as_described(body)), None)
    return error and f"{route.name} at {error.json_path}: {error.message}"
