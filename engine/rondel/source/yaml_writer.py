"""Writes nodes as YAML that reads back the same, keeping each value as its author spelt it."""

from __future__ import annotations

import yaml

from rondel.source.nodes import Map, Node, Scalar
from rondel.source.scalars import read_plain

_TAG = "tag:yaml.org,2002:"


def as_yaml(node: Node) -> str:
    if isinstance(node, Scalar):
        return node.text.rstrip("\n")
    text: str = yaml.serialize(_yaml_node(node), Dumper=yaml.BaseDumper, allow_unicode=True, width=10_000)
    return text.rstrip("\n")


def as_line(node: Node) -> str:
    """Formats a node on one line for display. The result may not parse back as YAML."""
    if isinstance(node, Scalar):
        return node.text.rstrip("\n").replace("\n", "\\n") or ("null" if node.value is None else '""')
    if isinstance(node, Map):
        return f"{{{', '.join(f'{key}: {as_line(child)}' for key, child in node.entries.items())}}}"
    return f"[{', '.join(map(as_line, node.items))}]"


def _yaml_node(node: Node) -> yaml.Node:
    if isinstance(node, Scalar):
        would_be_misread = isinstance(node.value, str) and not isinstance(read_plain(node.text), str)
        return yaml.ScalarNode(
            f"{_TAG}str", node.text, style="|" if "\n" in node.text else '"' if would_be_misread else None
        )
    if isinstance(node, Map):
        pairs = [(yaml.ScalarNode(f"{_TAG}str", key), _yaml_node(child)) for key, child in node.entries.items()]
        return yaml.MappingNode(f"{_TAG}map", pairs, flow_style=not pairs)
    short = all(isinstance(item, Scalar) and " " not in item.text and "\n" not in item.text for item in node.items)
    return yaml.SequenceNode(f"{_TAG}seq", [_yaml_node(item) for item in node.items], flow_style=short)
