import json

from tests.phone import HOUSE


def test_patches_add_up_to_the_whole_views_that_other_clients_get(server, phones):
    phone = phones(server)
    table = phone.open("A", "B", start=False)
    whole, slim = phone.watch(table), phone.watch(table, query="?patches=1")
    whole.do("start")
    while whole.table["phase"] != "over":
        whole.take_turn()
        slim.ping()
        assert (slim.table, slim.you, slim.acks) == (whole.table, whole.you, whole.acks)
    assert {json.loads(text)["type"] for text in whole.heard} == {"view"}
    patches = [message["n"] for message in map(json.loads, slim.heard) if message["type"] == "patch"]
    assert patches == list(range(1, json.loads(slim.heard[-1])["n"] + 1))


def test_they_follow_a_keeper_who_undoes_passes_the_house_and_ends(server, phones):
    phone = phones(server)
    table = phone.open("House", "A", "B", setup={**HOUSE, "real_dice": True})
    whole, slim = phone.watch(table), phone.watch(table, query="?patches=1")
    for step in (
        lambda: whole.move("lay", seat=1, symbol="heart", amount=5),
        lambda: whole.move("throw", faces=["heart"] * 6),
        lambda: whole.move("undo"),
        lambda: whole.move("clear", seat=1, symbol="heart"),
        lambda: whole.do("set-limits", least=2, most=20),
        lambda: whole.do("bank", seat=2),
        lambda: whole.do("end"),
        lambda: whole.do("carry-on"),
    ):
        step()
        slim.ping()
        assert (slim.table, slim.you) == (whole.table, whole.you)


def test_a_chip_at_a_full_table_takes_few_bytes(server, phones):
    phone = phones(server)
    table = phone.open(*(f"Guest {number}" for number in range(41)), setup=HOUSE)
    player, watcher = phone.watch(table), phones(server).watch(table, query="?patches=1")
    player.move("lay", seat=40, symbol="heart", amount=5)
    watcher.until(lambda: watcher.play["stakes"][40])
    assert len(watcher.heard[-1]) < 200
