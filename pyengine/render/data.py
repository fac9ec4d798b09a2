"""A result as plain data, with its sentences."""

from dataclasses import asdict
from typing import Any

from pyengine.editions.catalogue import NAMESAKE
from pyengine.language.messages import Language
from pyengine.language.story import caution_text, change_text
from pyengine.model.result import Change, Result


def result_data(result: Result, language: Language) -> dict[str, Any]:
    return {
        "title": result.title,
        "edition": result.edition,
        "unmodelled": [asdict(one) for one in result.unmodelled],
        "outcome": result.outcome,
        "gaps": list(result.gaps),
        "readings": list(result.readings),
        "warnings": [caution_text(caution, language) for caution in result.cautions],
        "card_data": list(result.card_data),
        "changes": [change_data(change, language) for change in result.changes],
    }


def change_data(change: Change, language: Language) -> dict[str, Any]:
    return {
        "event": change.event,
        "subject": change.subject,
        "rule": change.rule and str(change.rule),
        "assumed": change.assumed,
        "text": change_text(change, language),
        "provision": change.provision.removesuffix(NAMESAKE),
        "table": change.table,
        "value": change.value,
        "branch": [{"choice": kind, "subject": subject, "option": option} for kind, subject, option in change.branch],
        **({"other": change.other} if change.other else {}),
        **({"apart": True} if change.apart else {}),
    }
