"""Why each survivor survives: survivors.yaml, as rule text -> mutation -> explanation."""

from pathlib import Path

import yaml

from tests.mutation.hunt import SURVIVED

SURVIVORS = Path(__file__).with_name("survivors.yaml")


def read_explanations(path=SURVIVORS):
    written = yaml.safe_load(path.read_text("utf-8")) or {}
    return {(rule, mutation): why for rule, mutations in written.items() for mutation, why in mutations.items() if why}


def unexplained(verdicts, explanations):
    return [m for m, verdict in verdicts.items() if verdict.status == SURVIVED and m.key not in explanations]


def stale(verdicts, explanations, every_mutant):
    """The keys of explanations whose mutant no longer exists, or was tried and did not survive."""
    possible = {m.key for m in every_mutant if m not in verdicts or verdicts[m].status == SURVIVED}
    return [key for key in explanations if key not in possible]
