"""HTTP: the host's routes, those that only a server has, and what they all pass through."""
