"""Imports flow one way."""

import ast

# Each may import only from the rows above its own.
LAYERS = [
    {"errors", "cores"},
    {"values"},
    {"files", "models", "languages", "transports"},
    {"toolbox", "speech"},
    {"phrases"},
    {"llm"},
    {"dialogue"},
    {"conversation"},
    {"agent"},
    {"service", "evaluation", "livekit"},
    {"rooms"},
    {"cli"},
]


def imports(node):
    if isinstance(node, ast.ImportFrom) and node.module.partition(".")[0] == "sayso":
        yield from node.module.split(".")[1:2] or [name.name for name in node.names]
    elif not (isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"):
        for child in ast.iter_child_nodes(node):
            yield from imports(child)


def test_no_part_imports_one_beside_or_above_it(pytestconfig):
    package = pytestconfig.rootpath / "agent" / "sayso"
    rank = {name: at for at, layer in enumerate(LAYERS) for name in layer}
    parts = {file: file.relative_to(package).parts[0].removesuffix(".py") for file in package.rglob("*.py")}
    assert {part for part in parts.values() if not part.startswith("__")} == set(rank)
    assert [
        (file.name, other)
        for file, part in parts.items()
        for other in imports(ast.parse(file.read_text("utf-8")))
        if part in rank and other != part and rank[other] >= rank[part]
    ] == []
