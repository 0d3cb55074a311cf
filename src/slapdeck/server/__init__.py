"""The web server: routes, sockets, limits and storage. Internal; docs/hosting.md is its manual."""
