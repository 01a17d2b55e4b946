import re


def unfound(browser, table, **headers):
    response = browser.get(f"/hive/play/{table.puzzle.key}/hints/", headers=headers)
    return int(re.search(r"data-unfound>(\d+)", response.text)[1])


def test_hints_follow_the_players_own_round(alice, bob):
    table = alice.open("/hive/daily/")
    table.play(table.board.pool[0])
    assert unfound(alice, table, HX_Request="true") == len(table.board.pool) - 1
    assert unfound(bob, table) == len(table.board.pool)


def test_hints_are_read_only(alice):
    table = alice.open("/hive/daily/")
    assert alice.post(f"/hive/play/{table.puzzle.key}/hints/").status_code == 405
