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
    endings: dict[str, Node] = {"": EMPTY}

    def shared(node: Node) -> Node:
        return known.setdefault((*node, *map(id, node.values())), node)

    def spell(ending: str) -> Node:
        if ending not in endings:
            endings[ending] = shared({ending[0]: spell(ending[1:])})
        return endings[ending]

    def build(group: list[str], depth: int) -> Node:
        node: Node = {}
        below = depth + 1
        for letter, alike in groupby(group, itemgetter(depth)):
            branch = list(alike)
            # Most of a trie is unbranched endings, and most of those have been seen before.
            node[letter] = spell(branch[0][below:]) if len(branch) == 1 else build(branch, below)
        return shared(node)

    graph = build(sorted(word + END for word in dict.fromkeys(words)), 0)
    # The functions above refer to themselves, so their tables would wait for a full collection.
    known.clear()
    endings.clear()
    return graph


def patch_graph(graph: Node, *, add: Iterable[str], remove: Iterable[str]) -> Node:
    """A graph with words added and removed, which shares all it can with the original."""
    merged: dict[tuple[int, int, int], Node] = {}

    def merge(old: Node, added: Node, removed: Node) -> Node:
        if not removed and not (old and added):
            return old or added
        key = id(old), id(added), id(removed)
        if key not in merged:
            node = old.copy()
            for letter in added | removed:
                if letter == END:
                    child, keep = EMPTY, END not in removed
                else:
                    child = merge(
                        old.get(letter, EMPTY), added.get(letter, EMPTY), removed.get(letter, EMPTY)
                    )
                    keep = bool(child)
                if keep:
                    node[letter] = child
                else:
                    node.pop(letter, None)
            merged[key] = node
        return merged[key]

    patched = merge(graph, build_graph(add), build_graph(remove))
    # As in `build_graph`. This table would keep the whole patch alive, long after its lexicon.
    merged.clear()
    return patched
