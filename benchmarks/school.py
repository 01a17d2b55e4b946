"""Ten classes of 30 start a round of Hunt at the same moment, each in a room of its own."""

import asyncio

from django.contrib.sessions.backends.db import SessionStore
from django.http import HttpResponse
from django.test import RequestFactory

from benchmarks import figures
from benchmarks.regulars import Regular, make_site
from benchmarks.room_tabs import Sitter, play
from puzzles.accounts.visitors import PUPIL_COOKIE, pupil_tag
from puzzles.core.models import Round
from puzzles.teaching.class_rooms.opening import open_room
from puzzles.teaching.classes.models import Pupil
from puzzles.teaching.classes.roster import create_class
from puzzles.teaching.classes.sessions import sign_in
from puzzles.together.rooms.members import Member
from puzzles.together.rooms.models import Room
from puzzles.together.rooms.seats import join_as_member


def main(classes: int = 10, size: int = 30) -> None:
    with make_site() as site:
        rooms = asyncio.run(play(site.port, [_seated_class(size) for _ in range(classes)]))

    tabs = [(tab, room.deal) for room in rooms for tab in room.tabs]
    words = sum(len(tab.entered) for tab, _ in tabs)
    stored = sum(Round.objects.values_list("word_count", flat=True))
    polls = sum(tab.polls for tab, _ in tabs)
    print(f"{classes} rooms of {size}: {words} words and {polls} polls", flush=True)
    figures.under("Words not stored", words - stored, 1, "")
    late = [tab.board_at - deal.starts_at for tab, deal in tabs]
    figures.under("How late a board is at p95", figures.percentile(late, 95), 1.5, " s")
    ages = [age for room in rooms for age in room.ages]
    figures.under("The age of the standings at p95", figures.percentile(ages, 95), 2, " s")
    waits = [tab.result_at - deal.deadline for tab, deal in tabs]
    print(f"From the deadline to the results at p95: {figures.percentile(waits, 95):.3g} s")


def _seated_class(size: int) -> tuple[Sitter, list[Sitter]]:
    teacher = Regular()
    school_class = create_class(teacher.user, "Year 4", "UTC", [f"P{n}" for n in range(size)])
    room = open_room(school_class, teacher.user.player)
    host = Sitter(room.seats.get(), teacher.session, teacher.tag)
    return host, [_seated_pupil(room, pupil) for pupil in school_class.pupils.all()]


def _seated_pupil(room: Room, pupil: Pupil) -> Sitter:
    request = RequestFactory().get("/")
    request.session = SessionStore()
    sign_in(request, HttpResponse(), pupil)
    request.session.save()
    tag = pupil_tag(pupil.player)
    seat = join_as_member(room, pupil.player, Member(pupil.name))
    return Sitter(seat, f"{request.session.session_key}; {PUPIL_COOKIE}={tag}", tag)


if __name__ == "__main__":
    main()
