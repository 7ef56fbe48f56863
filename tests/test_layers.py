"""The folders depend on each other one way only."""

import ast
from graphlib import TopologicalSorter
from pathlib import Path

ROOT = Path(__file__).parents[1]


def imports():
    """Each source file's module name, with a full name that it imports."""
    for path in (path for top in ("bot", "core", "sinf") for path in (ROOT / top).rglob("*.py")):
        own = ".".join(path.relative_to(ROOT).with_suffix("").parts)
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.ImportFrom):
                yield from ((own, f"{node.module}.{alias.name}") for alias in node.names)
            elif isinstance(node, ast.Import):
                yield from ((own, alias.name) for alias in node.names)


def layer(name):
    return ".".join(name.split(".")[:2])


def test_there_is_no_circle():
    graph = {}
    for own, imported in imports():
        if layer(own) != layer(imported):
            graph.setdefault(layer(own), set()).add(layer(imported))
    order = list(TopologicalSorter(graph).static_order())
    assert order.index("core.text") < order.index("core.grading") < order.index("bot.features")


def test_the_core_knows_nothing_of_its_users():
    used = {imported.partition(".")[0] for own, imported in imports() if own.startswith("core.")}
    assert "numpy" in used and not used & {"bot", "sinf", "telegram", "asyncio"}


def test_the_layout_of_words_in_memory_stays_in_its_package():
    users = {layer(own) for own, imported in imports() if f"{imported}.".startswith("core.text.words.")}
    assert users == {"core.text"}
