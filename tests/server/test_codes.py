"""No new table's code is rude, and an old one still opens."""

import pytest

from slapdeck.host import codes
from slapdeck.host.rude import is_rude

RUDE = """
    FCKDR DKKKB RXXXD BWTFD STFDB DSHHT FVCKR CVNTS BTCHD DCKHD PRNHB NGGRS NSFWB KMSDB
    HDPRB MRDBD FDPRB NTMRB DTGRB HRNSN WXXRB FTZBD DKZRB HTRBD
"""


@pytest.mark.parametrize("rude", RUDE.split())
def test_a_rude_code_is_drawn_again_but_is_still_a_code(rude, monkeypatch):
    letters = iter(rude + "BCDFG")
    monkeypatch.setattr(codes.secrets, "choice", lambda _: next(letters))
    assert codes.new_code() == "BCDFG"
    assert codes.could_be_code(codes.read_code(rude.lower()))


async def test_a_table_that_has_a_rude_code_already_opens(server, http, monkeypatch):
    monkeypatch.setattr("slapdeck.host.directory.new_code", lambda: "FCKDR")
    table = server.make_table()
    assert is_rude(table.code)
    assert str((await http.get(f"{server.url}/join?code=fckdr")).url) == table.url
