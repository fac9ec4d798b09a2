"""python -m pyengine.cards.bundle FILE --date DATE --credit TEXT: builds the index that comes with pyengine."""

import argparse
from pathlib import Path

from pyengine.cards.files import CardFile, read_cards
from pyengine.cards.index import Row, packed
from pyengine.cards.rows import card_row
from pyengine.cards.store import BUNDLED, bundled
from pyengine.errors import InputError
from pyengine.oracle.compiler import compile_face


def bundle(found: CardFile, date: str, credit: str) -> bytes:
    """Names in other languages are left out, as is all text."""
    rows: list[Row] = [(name, card_row(compile_face(face), face)) for name, face in found.faces.items()]
    for name, others in found.other_names.items():
        rows += ((other, name) for other in others if other.startswith(f"{name} // "))
    return packed(rows, {"date": date, "credit": credit})


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m pyengine.cards.bundle", description="Build the bundled index.")
    parser.add_argument("file", type=Path, metavar="FILE", help="Oracle data in Scryfall's shape")
    parser.add_argument("--date", help="of the data, as YYYY-MM or YYYY-MM-DD (default: the file's, or as now)")
    parser.add_argument("--credit", help="whom the data is from (default: as now)")
    parser.add_argument("--out", type=Path, default=BUNDLED, help="where to write it (default: in the package)")
    arguments = parser.parse_args()
    try:
        found = read_cards(arguments.file)
        date = arguments.date or found.date or bundled().about["date"]
        index = bundle(found, date, arguments.credit or bundled().about["credit"])
    except (InputError, OSError) as error:
        parser.error(str(error))
    arguments.out.write_bytes(index)
    print(f"{found.cards:,} cards of {date} in {arguments.out}: {len(index):,} bytes")


if __name__ == "__main__":
    main()
