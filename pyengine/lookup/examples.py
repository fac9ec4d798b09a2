"""The bundled examples: scenarios, queries and drafts."""

import os
from dataclasses import dataclass
from pathlib import Path

from pyengine.errors import Fault, InputError
from pyengine.files.hints import either, fold, hint, nearest, quote
from pyengine.paths import EXAMPLES

FOLDERS = {"scenario": "", "case": "cases", "query": "queries", "draft": "drafts"}
PLAYABLE = ("scenario", "case")


@dataclass(frozen=True)
class BundledExample:
    name: str
    kind: str
    path: Path


def examples(kinds: tuple[str, ...] = tuple(FOLDERS)) -> list[BundledExample]:
    return [
        BundledExample(p.stem, kind, p) for kind in kinds for p in sorted((EXAMPLES / FOLDERS[kind]).glob("*.yaml"))
    ]


def find_example(name: str, kinds: tuple[str, ...] = tuple(FOLDERS)) -> BundledExample | None:
    """By its name, or its path in a checkout. A case also goes by its number alone, or by the rest of its name."""
    wanted = fold(name.replace("\\", "/")).removeprefix("examples/").removesuffix(".yaml")
    known = examples(kinds)
    exact = [e for e in known if wanted in (fold(e.name), fold(f"{FOLDERS[e.kind]}/{e.name}"))]
    partial = [e for e in known if e.kind == "case" and wanted in fold(e.name).split("_", 1)]
    return next(iter(exact or partial), None)


def file_or_example(given: str | os.PathLike[str], kinds: tuple[str, ...] = PLAYABLE) -> Path:
    """A file of the user's comes before an example of the same name."""
    path = Path(given)
    if not isinstance(given, str) or (os.path.lexists(path) and not os.path.isdir(path)):
        return path
    bare = not path.suffix and len(path.parts) == 1
    # A missing `orphan.yaml` is most likely the user's edited copy, for which the bundled one must not stand in.
    if (bare or path.parts[:1] == ("examples",)) and (example := find_example(given, kinds)):
        return example.path
    if os.path.isdir(path) or not bare:
        return path  # its reader says what is wrong with it
    beside = [given + suffix for suffix in (".yaml", ".yml", ".json") if os.path.isfile(given + suffix)]
    close = beside or nearest(given, (example.name for example in examples(kinds)))
    advice = f"did you mean {either(map(quote, close))}?" if close else "`pyengine examples` lists the examples"
    raise InputError(f"there is no file or example named {quote(given)}; {advice}")


def text_file(given: str | os.PathLike[str]) -> str | os.PathLike[str]:
    """The same for a rule text."""
    texts = {path.stem: path for path in (EXAMPLES / "texts").glob("*.txt")}
    return texts.get(given, given) if isinstance(given, str) and not os.path.lexists(given) else given


def example_named(name: str) -> BundledExample:
    if example := find_example(name):
        return example
    advice = hint(name, (example.name for example in examples())) or "; `pyengine examples` lists them"
    raise InputError(f"there is no example named {quote(name)}{advice}")


def title_of(example: BundledExample) -> str:
    """That of its first document."""
    return str(_first_document(example.path).get("title", ""))


def copy_example(example: BundledExample, folder: Path) -> list[Path]:
    """Copy it with the files beside it that it names. If any would overwrite a different file, none is copied."""
    copies = {folder / source.name: source.read_bytes() for source in _with_companions(example.path)}
    taken = [target for target in copies if os.path.lexists(target)]
    main = folder / example.path.name
    if clashes := [t for t in taken if t == main or not t.is_file() or t.read_bytes() != copies[t]]:
        raise InputError(Fault("it is there already, so nothing was copied", str(target)) for target in clashes)
    if os.path.lexists(folder) and not folder.is_dir():
        raise InputError(Fault("it is not a folder, so nothing was copied", str(folder)))
    folder.mkdir(parents=True, exist_ok=True)
    written = [target for target in copies if target not in taken]
    for target in written:
        with target.open("xb") as file:
            file.write(copies[target])
    return written


def _first_document(path: Path) -> dict[str, object]:
    import yaml

    first = next(yaml.load_all(path.read_text("utf-8"), getattr(yaml, "CBaseLoader", yaml.BaseLoader)), None)
    return first if isinstance(first, dict) else {}


def _with_companions(path: Path) -> list[Path]:
    """A draft comes with its `.lp` files, its examples, and a parent that is a draft too."""
    beside = {other.name: other for other in path.parent.iterdir() if other.is_file()}
    found = [path]
    for file in found:
        if file.suffix == ".yaml":
            found += [
                beside[text] for text in _texts(_first_document(file)) & beside.keys() if beside[text] not in found
            ]
    return found


def _texts(node: object) -> set[str]:
    if isinstance(node, dict | list):
        return {text for part in (node.values() if isinstance(node, dict) else node) for text in _texts(part)}
    return {str(node)}
