"""The adapter that serves `host` on the web: sockets, limits, SQLite and tunnels. Internal."""
