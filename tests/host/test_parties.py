"""Parties and rushes through the host's routes."""

import json

from tests.talking import Device


async def post(adapter, path, **body):
    status, text = await adapter.ask(path, body)
    assert status == 200, text
    return json.loads(text)


async def hello(adapter, code, **fields):
    device = Device(await adapter.open_socket(code))
    adapter.devices.append(device)
    await device.send("hello", **fields)
    return device


async def test_a_party_comes_back_paused_with_its_finished_round(on_the_server):
    host = on_the_server
    code, token = (await post(host, "/api/parties", minutes=5, nicknames=False)).values()
    screen = await host.arrive(code, token, party=True)
    ana, ben = [await host.arrive(code, party=True) for _ in range(2)]
    for phone, name in ((ana, "Ana"), (ben, "Ben")):
        await phone.send("sit", name=name)
        await phone.expect("party", you=bool)
    await screen.send("start")
    await screen.send("skip", step=1)
    while (flip := await ana.expect("rush_card"))["pile"][-1][0] != "J":
        host.advance(1050)
    host.advance(300)
    await ana.send("rush_slap", card=flip["card"], ms=300)
    await ana.expect("rush_answer")
    await screen.send("skip", step=2)
    await screen.expect("party", stage="standings")

    await host.restart()
    mine = await post(host, "/api/mine", tables=[{"code": code, "token": ana.token}])
    assert [(t["title"], t["phase"]) for t in mine["tables"]] == [
        ("Party: Egyptian Ratscrew", "playing")
    ]
    view = await (await host.arrive(code, ana.token, party=True)).expect("party")
    assert (view["paused"], view["you"]["points"], view["you"]["place"]) == ("restart", 300, 1)
    _, text = await host.ask(f"/t/{code}/results", {"token": token})
    assert text.splitlines()[1] == '"Ana",1,300,300,1,0,300'
    assert (await host.ask(f"/t/{code}/results", {"token": ana.token}))[0] == 400


async def test_a_table_becomes_a_party_on_the_same_code_with_everybody_in_it(on_the_server):
    host = on_the_server
    code, token = (await post(host, "/api/tables", name="Ana", rules={"base": "snap"})).values()
    ana, ben = await host.arrive(code, token), await host.arrive(code)
    await ben.send("sit", name="Ben")
    await ana.expect("table", seats=lambda seats: len(seats) == 2)
    assert (await host.ask(f"/t/{code}/party", {"token": ben.token}))[0] == 400
    for _ in range(2):
        await post(host, f"/t/{code}/party", token=token, minutes=5)
    assert (await ben.expect("bye"))["why"] == "party"
    assert (await (await hello(host, code, token=ben.token)).expect("bye"))["why"] == "party"

    await host.restart()
    view = await (await host.arrive(code, token, party=True)).expect("party")
    assert [each["name"] for each in view["guests"]] == ["Ana", "Ben"]
    assert (view["host"], view["you"]["name"], view["rules"]["base"]) == (True, "Ana", "snap")


async def test_a_run_goes_into_a_link_and_comes_out_as_a_ghost(adapter):
    daily = await post(adapter, "/api/daily", day="2026-12-31")
    card = next(at for at, each in enumerate(daily["cards"]) if each["patterns"])
    slaps = [{"card": card, "ms": 400.4}]
    run = await post(adapter, "/api/rush/score", deal=daily["deal"], slaps=slaps, name="Ana")
    assert (run["score"], run["run"]) == (280, 1)
    assert await post(adapter, "/api/rush/open", link=run["link"]) == daily | {"ghost": run}
    status, text = await adapter.ask("/api/rush/open", {"link": run["link"][:-1]})
    assert (status, "cut short" in text) == (400, True)
