"""Benchmarks, run with `scripts/bench NAME`. Each uses loopback only and stops by itself."""
