"""`slapdeck games`."""

import errno
import json
from contextlib import closing

import pytest
from typer.testing import CliRunner

from slapdeck.cli.main import app
from slapdeck.engine.errors import SlapdeckError
from slapdeck.engine.facts import fact
from slapdeck.host.storage.store import Batch, Listing
from slapdeck.server.storage.database import Database
from tests.serving import Server

GAME = "3e8da66de521029465d24933"


def games(folder, *arguments):
    return CliRunner().invoke(app, ["games", "--data-dir", str(folder), *map(str, arguments)])


async def test_it_lists_and_exports_while_the_server_runs(server, slap_the_jack, tmp_path):
    _, host = await slap_the_jack(server)
    game = (await host.expect("table", phase="over"))["game"]
    line = games(server.data_dir).stdout
    assert line.startswith(game) and line.endswith("Slapjack  Ana beat Ben\n")
    assert [each["id"] for each in json.loads(games(server.data_dir, "--json").stdout)] == [game]
    assert games(server.data_dir, game[:4].upper(), "-o", tmp_path / "game.json").exit_code == 0
    assert (tmp_path / "game.json").read_text() == games(server.data_dir, game).stdout
    assert CliRunner().invoke(app, ["replay", str(tmp_path / "game.json")]).exit_code == 0


def test_a_stored_party_is_not_listed_and_is_in_a_backup(server, tmp_path_factory):
    party, copy = server.post("/api/parties"), tmp_path_factory.mktemp("copy")
    assert "No finished games" in games(server.data_dir).stdout
    assert games(server.data_dir, "--backup", copy / "slapdeck.db").exit_code == 0
    restored = Server(data_dir=copy)
    try:
        (found,) = restored.post("/api/mine", tables=[party])["tables"]
    finally:
        restored.stop()
    assert (found["code"], found["party"]) == (party["code"], True)


def test_an_empty_folder_has_no_games_and_stays_empty(tmp_path):
    assert "No finished games" in games(tmp_path).stdout
    assert games(tmp_path, "--json").stdout == "[]\n"
    assert list(tmp_path.iterdir()) == []


def test_names_stay_text_and_a_short_id_must_be_clear(sample):
    listing = Listing(
        "3e00", "BCDFG", fact("plain.text", text="\x1b[2JSnap"), ["\x1b]0;x\x07", "B\nen"], [], 2e9
    )
    with closing(Database(sample)) as database:
        database.write(Batch(games={listing.id: (listing, b"{}")}))
    newest, _ = games(sample).stdout.splitlines()
    assert newest.isprintable() and newest.endswith("B en drew")
    assert "2 games" in games(sample, "3e").stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["nope"], "no game has the id"),
        ([""], "no game has the id"),
        (["-o", "{folder}/new.json"], "needs the id"),
        ([GAME, "-o", "{folder}/slapdeck.db"], "exists"),
        (["--backup", "{folder}/slapdeck.db"], "exists"),
        (["--backup", "{folder}/nowhere/copy.db"], "cannot write"),
        ([GAME, "--backup", "{folder}/copy.db"], "takes no id"),
        (["--data-dir", "{folder}/mistyped"], "no folder"),
    ],
)
def test_a_mistake_is_named_and_changes_nothing(sample, arguments, cause):
    before = {file: file.read_bytes() for file in sample.iterdir()}
    result = games(sample, *(each.format(folder=sample) for each in arguments))
    # `main` turns a SlapdeckError into the same message and status.
    said = str(result.exception) if isinstance(result.exception, SlapdeckError) else result.stderr
    assert result.exit_code == 2 or isinstance(result.exception, SlapdeckError)
    assert cause in said
    assert {file: file.read_bytes() for file in sample.iterdir()} == before


def test_a_damaged_database_gets_one_line(slapdeck, tmp_path):
    (tmp_path / "slapdeck.db").write_text("Dear diary, " * 100)
    done = slapdeck("games", "--data-dir", tmp_path)
    assert (done.returncode, done.stderr.count("\n"), "damaged" in done.stderr) == (2, 1, True)


def test_a_full_disk_leaves_no_half_of_a_record(sample, tmp_path_factory, monkeypatch):
    def fill(file, mode):
        with open(file, mode) as opened:  # noqa: PTH123
            if mode == "xb":
                opened.write(b"{")
                raise OSError(errno.ENOSPC, "No space left on device")
        return opened

    folder = tmp_path_factory.mktemp("full")
    monkeypatch.setattr(type(folder), "open", fill)
    result = games(sample, GAME, "-o", folder / "game.json")
    assert (result.exit_code, list(folder.iterdir())) == (2, [])
    assert "No space left" in result.stderr
