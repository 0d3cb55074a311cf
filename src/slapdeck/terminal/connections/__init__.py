"""The ways to a table: in this process, or on a server."""
