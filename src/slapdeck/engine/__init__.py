"""What is legal. No clock and no I/O. Internal: import the public names from `slapdeck`."""
