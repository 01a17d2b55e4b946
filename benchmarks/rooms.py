"""A full room plays one round of Hunt at a human pace, from the countdown to the results."""

import asyncio

from benchmarks import figures
from benchmarks.regulars import Regular, make_site
from benchmarks.room_tabs import Sitter, play
from puzzles.core.models import Round
from puzzles.together.rooms import seats
from puzzles.together.rooms.models import MAX_PLAYERS


def main(size: int = MAX_PLAYERS) -> None:
    with make_site() as site:
        host, regulars = Regular(), [Regular() for _ in range(size)]
        room = seats.make_room(host.user.player, "hunt", "")
        screen, players = Sitter(room.seats.get(), host.session, host.tag), []
        for number, each in enumerate(regulars):
            seat = room.seats.create(player=each.user.player, nickname=f"P{number}", plays=True)
            players.append(Sitter(seat, each.session, each.tag))
        [played] = asyncio.run(play(site.port, [(screen, players)]))

    tabs = played.tabs
    took = [each for tab in tabs for each in tab.queue.took]
    words = sum(len(tab.entered) for tab in tabs)
    stored = sum(Round.objects.values_list("word_count", flat=True))
    print(f"{size} players: {words} words and {sum(tab.polls for tab in tabs)} polls", flush=True)
    figures.under("Words not stored", words - stored, 1, "")
    boards = [tab.board_at for tab in tabs]
    figures.under("From the first board to the last", max(boards) - min(boards), 1, " s")
    figures.under("A move at p99", figures.percentile(took, 99), 300, " ms")
    figures.under("The age of the standings at p95", figures.percentile(played.ages, 95), 2, " s")
    last = max(tab.result_at for tab in tabs) - played.deal.deadline
    figures.under("From the deadline to the last result", last, 3, " s")


if __name__ == "__main__":
    main()
