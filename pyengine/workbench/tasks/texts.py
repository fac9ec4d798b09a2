"""Reading, comparing and reviewing the rule texts that the user drops on the page."""

from typing import Any

from pyengine.editions.bundled import FOLDER
from pyengine.surveying.survey import survey as survey_of
from pyengine.text.diff import diff as diff_of
from pyengine.text.read import read as reading_of
from pyengine.text.record import Review
from pyengine.text.record import record as put_on_record
from pyengine.text.wordings import user_store
from pyengine.workbench.tasks.asked import Asked
from pyengine.workbench.tasks.reports import fragment
from pyengine.workbench.tasks.uploads import unpacked


def read(asked: Asked) -> dict[str, Any]:
    store = user_store().resolve()
    with unpacked(asked.items("files")) as paths:
        reading = reading_of(paths[0], store=store)
    doubts = [
        {**sentence.to_json(), "label": part.label, "in_example": False}
        for part in reading.parts
        for sentence in part.sentences
        if sentence.status != "known"
    ]
    doubts += [  # a word on an example's first sentence covers the whole of it
        {
            **example.sentences[0].to_json(),
            "text": " ".join(sentence.text for sentence in example.sentences),
            "label": part.label,
            "in_example": True,
        }
        for part in reading.parts
        for example in part.examples
        if not example.reviewed
    ]
    return {
        **fragment(reading, asked.language),
        "edition": reading.edition,
        "language": reading.language,
        "doubts": sorted(doubts, key=lambda doubt: doubt["number"]),
        "examples": sorted(path.stem for path in (FOLDER / "examples").glob("*.yaml")),
    }


def record(asked: Asked) -> dict[str, Any]:
    meanings = {int(number): list(map(str, names)) for number, names in asked.items("meanings")}
    store = user_store().resolve()
    with unpacked(asked.items("files")) as paths:
        path = put_on_record(reading_of(paths[0], store=store), Review(meanings), asked.text("name"), store)
    return {"file": str(path)}


def diff(asked: Asked) -> dict[str, Any]:
    store = user_store().resolve()
    with unpacked(asked.items("files")) as (one, other):
        return fragment(diff_of(one, other, store=store), asked.language)


def survey(asked: Asked) -> dict[str, Any]:
    """With bundled boards only, so that it comes at once."""
    with unpacked(asked.items("files")) as paths:
        return fragment(survey_of(*paths, search=False), asked.language)
