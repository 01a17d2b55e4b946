"""Requests that arrive together. Each check takes the servers of one site, on either database."""

from itertools import cycle, islice

from puzzles.core.registry import games
from puzzles.games.chute.rules import format_columns, positions_along
from tests.operations.remote import Remote, at_once, check_scores


def moves_of(table, kind):
    query = (
        "SELECT word FROM core_move JOIN core_round ON round_id = core_round.id"
        " JOIN accounts_player ON player_id = accounts_player.id WHERE guest_tag = ? AND kind = ?"
    )
    return sorted(word for (word,) in table.remote.site.sql(query, [table.owner, kind]))


def send_at_once(table, servers, moves):
    turns = zip(cycle(servers), moves, strict=False)
    return at_once(lambda turn: table.verdict(turn[0], **turn[1]), turns)


def fifty_players_get_one_daily(servers):
    count = "SELECT COUNT(*) FROM core_puzzle WHERE slug = 'hunt'"
    assert servers[0].sql(count) == [(0,)]
    tables = at_once(lambda site: Remote(site).open("/hunt/daily/"), islice(cycle(servers), 50))
    assert len({table.key for table in tables}) == 1
    assert servers[0].sql(count) == [(1,)]


def words_and_hints_count_once(servers):
    table = Remote(servers[0]).open("/wheel/standard/1/")
    words = sorted(sorted(table.board["pool"], key=len)[:10])
    # A guest's first moves: each word is retried, and also entered in another tab.
    retried = [{"key": word, "word": word} for word in words for _ in range(2)]
    send_at_once(table, servers, retried + [{"word": word} for word in words])
    assert moves_of(table, "word") == words

    for at in ("0:0", "0:1"):
        send_at_once(table, servers, [{"kind": "hint", "at": at}] * 6)
    assert len(moves_of(table, "hint")) == 2
    check_scores(servers[0])


def undos_count_once(servers):
    table = Remote(servers[0]).open(f"/chute/{games()['chute'].daily_mode}/1/")
    board = games()["chute"].load(table.board)
    route = board.routes[0]
    start, after, *_ = map(format_columns, positions_along(board.columns, route))
    for _ in range(3):
        send_at_once(table, servers, [{"trail": route[0].trail, "at": start}] * 6)
        send_at_once(table, servers, [{"kind": "undo", "at": after}] * 6)
    assert moves_of(table, "word") == [route[0].word] * 3
    assert len(moves_of(table, "undo")) == 3
    check_scores(servers[0])


ALL = [fifty_players_get_one_daily, words_and_hints_count_once, undos_count_once]
