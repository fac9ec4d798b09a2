"""The user's own copy of the rule, provision by provision."""

from os import PathLike

from pyengine.text.read import read
from pyengine.text.reading import joined


def quotes(path: str | PathLike[str]) -> dict[str, str]:
    """The sentence that states each provision. One that merely resembles a provision is never quoted for it."""
    known = [sentence for part in read(path).parts for sentence in part.sentences if sentence.status == "known"]
    names = dict.fromkeys(name for sentence in known for name in sentence.provisions)
    return {name: joined(tuple({s.digest: s for s in known if name in s.provisions}.values())) for name in names}
