"""Any result as plain data: its fields by name, unless it is listed here."""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from typing import Any

from pyengine.analysis.reports import Audit, Comparison, Finding, Period, Reason, ScenarioHistory, Search, WhatIf
from pyengine.analysis.scope import Scope
from pyengine.language.messages import language
from pyengine.model.result import Result
from pyengine.model.scenario import Scenario
from pyengine.render.data import result_data
from pyengine.render.findings import finding_text, reason_text
from pyengine.render.survey import survey_keys
from pyengine.scenario.dump import dump
from pyengine.surveying.report import Survey


def plain(value: object, lang: str) -> Any:
    match value:
        case Result():
            return result_data(value, language(lang))
        case Scenario():
            return dump(value)
        case Scope():
            return value.to_json()
        case str():
            return str(value)
        case Mapping():
            return {key: plain(part, lang) for key, part in value.items()}
        case tuple() | list():
            return [plain(part, lang) for part in value]
    return plain(_keys(value, lang), lang) if is_dataclass(value) else value


def _keys(value: Any, lang: str) -> dict[str, object]:
    own = {field.name: getattr(value, field.name) for field in fields(value) if field.repr}
    match value:
        case Comparison():
            return own | {"verdict": value.verdict, "scope": value.scope or {"scenarios": 1}}
        case ScenarioHistory():
            return {"title": value.scenario.title, "periods": value.periods}
        case Period(editions, result, contrasts):
            ending = {"outcome": result and result.outcome, "gaps": result and result.gaps}
            return {"editions": editions, **ending, "contrasts": contrasts}
        case Search():
            own["scope"] = {**value.scope.to_json(), "steps": own.pop("steps")}
        case Finding():
            del own["result"], own["contrasts"]
            own["text"] = finding_text(value, language(lang))
        case Reason():
            own["text"] = reason_text(value, language(lang))
        case Audit():
            own["undecided"] = [{"kind": kind, "name": name} for kind, name in value.undecided]
        case Survey():
            return survey_keys(value, language(lang))
        case WhatIf(scenario, edition, after, results):
            each = [{"player": player, "after": after, **plain(result, lang)} for player, result in results.items()]
            return {"title": scenario.title, "edition": edition.name, "after": after, "results": each}
    return own
