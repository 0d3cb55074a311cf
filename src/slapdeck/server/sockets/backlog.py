"""What waits for a device whose line is slower than its table.

Each `table` is the whole table, so a later one can take the place of one that has not been sent.
However fast the changes come, such a device is then only a few messages behind.
"""

from slapdeck import protocol as m
from slapdeck.host.connection import Letter

_OF_ONE_GAME = (m.Play, m.Hint, m.RollCall, m.Answer, m.Times, m.Handicaps)


class Backlog:
    __slots__ = ("_letters", "size")

    def __init__(self) -> None:
        self._letters: list[Letter] = []
        self.size = 0
        """In bytes."""

    def add(self, letter: Letter) -> None:
        letters, new = self._letters, letter.message
        if isinstance(new, m.TableView):
            for place in reversed(range(len(letters))):
                if isinstance(old := letters[place].message, m.TableView):
                    if not _supersedes(new, old):
                        break
                    stale = m.Handicaps if new.game == old.game else _OF_ONE_GAME
                    later = [x for x in letters[place + 1 :] if not isinstance(x.message, stale)]
                    letters[place:] = [letter, *later]
                    self.size = sum(len(each.packed) for each in letters)
                    return
        letters.append(letter)
        self.size += len(letter.packed)

    def take(self) -> bytes:
        frame = self._letters.pop(0).packed
        self.size -= len(frame)
        return frame


def _supersedes(new: m.TableView, old: m.TableView) -> bool:
    """A game's result is never left out, and never overtakes its last card."""
    return new.phase == old.phase if new.game == old.game else old.phase != "over"
