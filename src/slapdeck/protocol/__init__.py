"""Everything said over a table's socket. docs/programming/protocol.md explains it. Internal."""

from slapdeck.protocol.basics import *  # noqa: F403
from slapdeck.protocol.from_table import *  # noqa: F403
from slapdeck.protocol.party import *  # noqa: F403
from slapdeck.protocol.to_table import *  # noqa: F403
