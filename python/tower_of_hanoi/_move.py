from typing import NamedTuple


class Move(NamedTuple):
    """A disk, of which 1 is the smallest, going between the pegs of these names.

    >>> disk, source, target = Move(1, "A", "C")
    >>> f"{source}->{target}"
    'A->C'
    """

    disk: int
    source: str
    target: str
