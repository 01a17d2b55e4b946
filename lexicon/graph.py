"""A word graph: a trie of plain dicts in which equal endings are stored once.

A node maps each possible next letter to a node, and holds the key END where a word ends.
Nodes are shared, so never change one.
"""

from collections.abc import Iterable
from itertools import groupby
from operator import itemgetter
from typing import TypeAlias

Node: TypeAlias = "dict[str, Node]"

END = "$"
EMPTY: Node = {}


def build_graph(words: Iterable[str]) -> Node:
    known: dict[tuple[object, ...], Node] = {}

    def build(group: Iterable[str], depth: int) -> Node:
        node = {
            letter: EMPTY if letter == END else build(rest, depth + 1)
            for letter, rest in groupby(group, itemgetter(depth))
        }
        return known.setdefault((*node, *map(id, node.values())), node)

    return build(sorted(word + END for word in words), 0)


def patch_graph(graph: Node, *, add: Iterable[str], remove: Iterable[str]) -> Node:
    """A graph with words added and removed, which shares all it can with the original."""
    merged: dict[tuple[int, int, int], Node] = {}

    def merge(old: Node, added: Node, removed: Node) -> Node:
        if not removed and not (old and added):
            return old or added
        key = id(old), id(added), id(removed)
        if key not in merged:
            node = {}
            for letter in old | added:
                if letter == END:
                    if END not in removed:
                        node[END] = EMPTY
                elif child := merge(*(side.get(letter, EMPTY) for side in (old, added, removed))):
                    node[letter] = child
            merged[key] = node
        return merged[key]

    return merge(graph, build_graph(add), build_graph(remove))
