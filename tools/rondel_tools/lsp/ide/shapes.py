"""What the schemas say about a path in the rules. Lists take no part in a path."""

from __future__ import annotations

from rondel.packs.schema.schemas import Schema, is_valid, load_schema
from rondel.source.nodes import KeyPath, Map, Node, Scalar, Seq
from rondel.source.spans import Place

OPERATOR_KEYS = {
    "set": "Replaces the value, even a whole mapping.",
    "add": "Adds to a number, to each number of a list, or to both ends of a range.",
    "multiply": "Multiplies a number, each number of a list, or both ends of a range.",
    "append": "Adds items to the end of a list, or keys to the end of a mapping.",
    "insert": "Adds items or keys at the position that `before` or `after` gives.",
    "remove": "`true` removes the whole value. A list removes those items or keys.",
    "before": "The item or key that `insert` puts its own in front of.",
    "after": "The item or key that `insert` puts its own behind.",
    "optional": "With `true`, it is no error if the change hits nothing.",
}
_TYPE_WORDS = {
    "object": "a mapping",
    "array": "a list",
    "string": "text",
    "boolean": "true or false",
    "integer": "a whole number",
    "number": "a number",
    "null": "nothing",
}


def schema_at(path: KeyPath, root: str = "pack") -> Schema:
    """Empty where the schemas allow anything, or nothing."""
    schema = load_schema(root)
    for key in path:
        schema = _below(schema, key)
    return schema


def forms_of(schema: Schema, node: Node | None = None) -> list[Schema]:
    """The schema, that of its items, and those of its cases that apply to `node` or, with no node, all of them."""
    cases = [each for each in schema.get("allOf", ()) if "then" in each]
    fitting = [each["then"] for each in cases if node is None or is_valid(node, each["if"])]
    return [schema, *fitting, *filter(None, [schema.get("items")])]


def keys_in(schema: Schema, node: Node | None = None) -> dict[str, Schema]:
    return {key: each for form in forms_of(schema, node) for key, each in form.get("properties", {}).items()}


def required_in(schema: Schema, node: Node | None = None) -> list[str]:
    return [key for form in forms_of(schema, node) for key in form.get("required", ())]


def _below(schema: Schema, key: str, node: Node | None = None) -> Schema:
    others = (form.get("additionalProperties") for form in forms_of(schema))
    return keys_in(schema, node).get(key) or next((each for each in others if isinstance(each, dict)), {})


def allows(schema: Schema, type_: str) -> bool:
    """Whether the schema names this JSON type, for the value or for its items."""
    types = (form.get("type", ()) for form in forms_of(schema))
    return any(type_ == each if isinstance(each, str) else type_ in each for each in types)


def expected_by(schema: Schema) -> str:
    """What a value must be, in a few words."""
    types = schema.get("type", ())
    named = (_TYPE_WORDS.get(each, each) for each in ([types] if isinstance(types, str) else types))
    return " | ".join(map(str, schema.get("enum", ()))) or schema.get("x-expected") or " or ".join(named)


def is_patch(schema: Schema) -> bool:
    return schema.get("additionalProperties") is load_schema("common")["$defs"]["patch"]["additionalProperties"]


def filled_in(node: Node, schema: Schema) -> Node:
    """Gives stand-ins to the required keys and the values that are not typed yet, so that the rest can be read."""
    if isinstance(node, Scalar):
        return _stand_in(schema, node.place) if node.value is None else node
    if isinstance(node, Seq):
        return Seq(node.place, [filled_in(item, schema.get("items", schema)) for item in node.items])
    partners = (key for had, keys in schema.get("dependentRequired", {}).items() if had in node for key in keys)
    required = [key for key in (*required_in(schema, node), *partners) if key not in node]
    result = Map(node.place)
    for key, child in (dict.fromkeys(required, Scalar(node.place, None, "")) | node.entries).items():
        result.put(key, filled_in(child, _below(schema, key, node)), node.key_places.get(key, node.place))
    return result


def _stand_in(schema: Schema, place: Place) -> Node:
    nowhere = Place(place.source, 0, 0)  # so that it is taken for no word of the file
    if "enum" in schema:
        return Scalar(nowhere, schema["enum"][0], str(schema["enum"][0]))
    if allows(schema, "number") or allows(schema, "integer") or "type" not in schema:
        return Scalar(nowhere, max(1, schema.get("minimum", 1)), "1")
    if allows(schema, "string"):
        return Scalar(nowhere, text := schema.get("examples", ["none"])[0], text)
    return filled_in(Map(place), schema) if allows(schema, "object") else Scalar(nowhere, None, "")
