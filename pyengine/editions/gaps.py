"""What an edition borrows where its text is silent, and how each provision is cited."""

from functools import lru_cache

from pyengine.editions.bundled import official
from pyengine.editions.edition import Edition


class Borrowed(str):
    """The citation of a clause in another wording. As text it is what JSON gives: `800.4c of en-2012-02-01`."""

    label: str
    wording: str


@lru_cache(maxsize=256)
def borrowed(edition: Edition) -> dict[str, Edition]:
    """For each question that it leaves open, the first official answer, and the wording that gave it."""
    answered = {question for p in edition.sentences() for question in p.answers}
    found: dict[str, Edition] = {}
    for wording in official():
        for provision in wording.sentences():
            if provision.answers and answered.isdisjoint(provision.answers):
                answered.update(provision.answers)
                found[provision.name] = wording
            elif provision.assumed_with in found and provision.name not in edition.provisions:
                found.setdefault(provision.name, wording)
    return found


def citation(edition: Edition, name: str) -> str | None:
    """The rule number under which a reader of this edition finds the provision; None for the scenario's own doing."""
    provision = edition.provision(name)
    if provision.rule or not provision.clause:
        return provision.rule
    if wording := borrowed(edition).get(name):
        cited = Borrowed(f"{wording.label(provision.clause)} of {wording.name}")
        cited.label, cited.wording = wording.label(provision.clause), wording.name
        return cited
    return edition.label(provision.clause)
