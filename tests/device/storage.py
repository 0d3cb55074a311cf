"""A dict in place of the browser's storage."""

import asyncio
import json


class Storage:
    def __init__(self):
        self.kept = {}
        self.full = False

    async def keys(self, prefix):
        return json.dumps([key for key in self.kept if key.startswith(prefix)])

    async def read(self, keys):
        return json.dumps([self.kept.get(key) for key in json.loads(keys)])

    async def write(self, changes):
        await asyncio.sleep(0)
        if self.full:
            raise OSError("no room")
        merged = self.kept | json.loads(changes)
        self.kept = {key: text for key, text in merged.items() if text is not None}
