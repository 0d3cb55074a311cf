"""Sit at a live table from a script. Only the names below are public.

The modules here are the device's side of the protocol, which scripts and the terminal share. Any
part of Slapdeck above this layer may import them, but they can change from release to release.
"""

from slapdeck.client.connection import TableError
from slapdeck.client.script import Client, join
from slapdeck.protocol import Answer, Error, Hint, Play, TableView, Times

__all__ = ["Answer", "Client", "Error", "Hint", "Play", "TableError", "TableView", "Times", "join"]
