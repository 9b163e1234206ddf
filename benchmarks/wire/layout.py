"""What a message's components show, and the limits that a schema can't express."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from benchmarks.wire.errors import Malformed
from benchmarks.wire.payloads import Json

_MOST_COMPONENTS = 40
_MOST_TEXT = 4000
_ATTACHED = "attachment://"


class Layout(NamedTuple):
    """`controls` holds the buttons and selects, by their ids, and `alts` the pictures' words."""

    texts: list[str]
    controls: dict[str, Json]
    alts: list[str]


def _flattened(components: list[Json]) -> Iterator[Json]:
    for component in components:
        yield component
        if "components" in component:
            yield from _flattened(component["components"])
        if "accessory" in component:
            yield component["accessory"]


def read_layout(components: list[Json], files: Collection[str]) -> Layout:
    layout = Layout([], {}, [])
    for count, component in enumerate(_flattened(components), 1):
        if count > _MOST_COMPONENTS:
            raise Malformed("too many components")
        if "content" in component:
            layout.texts.append(component["content"])
        elif "custom_id" in component:
            if layout.controls.setdefault(component["custom_id"], component) is not component:
                raise Malformed("a custom_id is used twice")
        elif "items" in component:
            for item in component["items"]:
                _require_file(item["media"]["url"], files)
                layout.alts.append(item.get("description") or "")
        elif "file" in component:
            _require_file(component["file"]["url"], files)
    if sum(map(len, layout.texts)) > _MOST_TEXT:
        raise Malformed("too much text")
    return layout


def _require_file(url: str, files: Collection[str]) -> None:
    if url.startswith(_ATTACHED) and url.removeprefix(_ATTACHED) not in files:
        raise Malformed(f"{url} was not uploaded")
