"""What the server and the offline app both are: routes, rooms and a directory. Internal.

It has no I/O. An adapter gives it a clock, connections, a store and a worker.
"""
