"""Jinja, set up so that whatever a template prints stays text."""

from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from pyengine.language.messages import Language
from pyengine.printable import printable


def render(template: str, language: Language, /, **values: object) -> str:
    return _environment(language).get_template(template).render(values)


@cache
def _environment(language: Language) -> Environment:
    environment = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        finalize=_as_text,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals.update(language=language, say=language.say, count=language.count)
    return environment


def _as_text(value: object) -> object:
    """XML has no way to write most control characters, or the last two of the basic plane."""
    if isinstance(value, str) and not isinstance(value, Markup):
        return printable(value).replace("\ufffe", "\\ufffe").replace("\uffff", "\\uffff")
    return value
