"""Sit at a live table from a script. Only the names below are public."""

from slapdeck.client._client import Client, join
from slapdeck.client._link import TableError
from slapdeck.table.messages import Answer, Error, Hint, Play, TableView, Times

__all__ = ["Answer", "Client", "Error", "Hint", "Play", "TableError", "TableView", "Times", "join"]
