"""The game in a terminal. Internal: the commands `play` and `join` are its only public face."""
