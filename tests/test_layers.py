"""Imports run one way."""

import ast
import re
from graphlib import TopologicalSorter
from importlib.util import resolve_name

from support import ROOT

LAYERS = [
    "model",
    "storage",
    "rules",
    "reading",
    "solver",
    "counting",
    "setter",
    "workbench",
    "running",
    "present",
    "booklet",
    "page",
    "api",
    "cli",
]


def imports():
    paths = {".".join(path.relative_to(ROOT).with_suffix("").parts): path for path in (ROOT / "tapa_asp").rglob("*.py")}
    found = {}
    for name, path in paths.items():
        nodes = [node for node in ast.walk(ast.parse(path.read_text("utf-8"))) if isinstance(node, ast.ImportFrom)]
        modules = [
            (resolve_name("." * node.level + (node.module or ""), name.rpartition(".")[0]), node) for node in nodes
        ]
        names = {x for module, node in modules for x in (module, *(f"{module}.{alias.name}" for alias in node.names))}
        found[name] = names & paths.keys()
    return found


def test_no_layer_imports_one_above_it():
    def layer(module):
        return LAYERS.index(name) if (name := module.split(".")[1]) in LAYERS else len(LAYERS)

    assert [(name, used) for name, uses in imports().items() for used in uses if layer(used) > layer(name)] == []


def test_no_modules_import_each_other():
    assert len(list(TopologicalSorter(imports()).static_order())) == len(imports())


def test_one_package_knows_clingos_syntax_trees():
    sources = {path.relative_to(ROOT).parent.as_posix() for path in (ROOT / "tapa_asp").rglob("*.py") if uses_ast(path)}
    assert sources == {"tapa_asp/rules/syntax"}


def uses_ast(path):
    return re.search(r"from clingo(\.ast import| import .*\bast\b)|\.ast_type", path.read_text("utf-8"))
