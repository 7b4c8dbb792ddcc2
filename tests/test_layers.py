"""Imports run one way. The order of the layers is in pyproject.toml."""

import re
from graphlib import TopologicalSorter

import grimp
from importlinter.cli import lint_imports
from support import ROOT

USES_SYNTAX_TREES = re.compile(r"from clingo(\.ast import| import .*\bast\b)|\.ast_type")


def test_no_layer_imports_one_above_it():
    assert lint_imports(str(ROOT / "pyproject.toml"), no_cache=True) == 0


def test_no_modules_import_each_other():
    graph = grimp.build_graph("tapa_asp", cache_dir=None)
    # This is the one exception, which pyproject.toml explains.
    graph.remove_import(importer="tapa_asp.model.notebook", imported="tapa_asp.api.output")
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert set(TopologicalSorter(imports).static_order()) == graph.modules


def test_one_package_knows_clingos_syntax_trees():
    folders = set()
    for path in (ROOT / "tapa_asp").rglob("*.py"):
        if USES_SYNTAX_TREES.search(path.read_text("utf-8")):
            folders.add(path.parent.relative_to(ROOT).as_posix())
    assert folders == {"tapa_asp/rules/syntax"}
