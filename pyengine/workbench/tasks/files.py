"""Opening a scenario file."""

from typing import Any

from pyengine.files.documents import documents
from pyengine.files.encoding import read_text
from pyengine.workbench.sheet.editing import as_yaml
from pyengine.workbench.tasks.asked import Asked
from pyengine.workbench.tasks.uploads import unpacked


def open(asked: Asked) -> dict[str, Any]:
    """Whatever its encoding, and as YAML if it is JSON. One with faults opens too, to be mended."""
    with unpacked(asked.items("files")) as (path,):
        text = read_text(path)
        return {"text": as_yaml(list(documents(path))) or text}
