"""Which tests are quick and which are slow, and the server that many of them use."""

from itertools import count
from pathlib import Path
from random import Random

import hypothesis
import pytest

from tests.serving import Server

# Every run tries the same examples, so a failure is never a matter of luck.
hypothesis.settings.register_profile(
    "seeded",
    max_examples=150,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(hypothesis.HealthCheck),
)
hypothesis.settings.load_profile("seeded")

TESTS = Path(__file__).parent
JOURNEYS = TESTS / "browser" / "journeys"
NEED_OTHER_PROGRAMS = [TESTS / name for name in ("hosting", "sharing", "other_browsers")]


def pytest_addoption(parser):
    parser.addoption("--slow", action="store_true", help="run the slow tests, not the quick ones")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    for item in items:
        if "browser" in item.fixturenames:
            item.add_marker("browser")
            if not item.path.is_relative_to(JOURNEYS):
                item.add_marker("slow")
        if any(map(item.path.is_relative_to, NEED_OTHER_PROGRAMS)):
            item.add_marker("slow")
    # Whatever is asked for by its path or its mark is run, quick or slow.
    named = config.args_source is pytest.Config.ArgsSource.ARGS or config.option.markexpr
    if config.option.slow or not named:
        chosen = {True: [], False: []}
        for item in items:
            chosen[bool(item.get_closest_marker("slow")) == config.option.slow].append(item)
        config.hook.pytest_deselected(items=chosen[False])
        items[:] = chosen[True]


@pytest.fixture
def make_server(tmp_path_factory, monkeypatch):
    """Takes the keywords of `Server` and `Settings`. A fault in a table fails the test."""
    servers, seeds = [], count()
    # Every run has the same codes and shuffles, and bots that make the same moves.
    monkeypatch.setattr("slapdeck.host.codes.secrets", Random(0))
    monkeypatch.setattr("slapdeck.table.table.fair_chance", lambda: Random(next(seeds)))

    def make(faults_expected=False, **settings):
        server = Server(**{"data_dir": tmp_path_factory.mktemp("data")} | settings)
        servers.append((server, faults_expected))
        return server

    yield make
    for server, _ in servers:
        server.stop()
    for server, faults_expected in servers:
        assert faults_expected or not any(site.directory.faults for site in server.sites)


@pytest.fixture
def server(make_server):
    return make_server()
