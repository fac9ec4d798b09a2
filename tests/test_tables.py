import runpy
from pathlib import Path

DOCS = Path(__file__).parents[1] / "docs"


def test_the_manuals_tables_and_the_schema_are_those_of_the_vocabulary():
    current = runpy.run_path(str(DOCS / "tables.py"))["current"]()
    assert {file: (DOCS / file).read_text("utf-8") for file in current} == current, "run: python docs/tables.py"
