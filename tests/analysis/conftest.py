import pytest


@pytest.fixture
def draft(tmp_path):
    """Writes a manifest, and its rules if it has any, and gives its path."""

    def write(manifest, rules=None):
        if rules:
            (tmp_path / "own.lp").write_text(rules, "utf-8")
            manifest += "\nfiles: [own.lp]"
        (tmp_path / "draft.yaml").write_text(manifest, "utf-8")
        return tmp_path / "draft.yaml"

    return write
