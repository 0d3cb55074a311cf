"""The adapter that runs `host` in a browser, in place of a server. Internal."""
