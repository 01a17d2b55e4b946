from tests.playing import attribute


def test_found_and_missed_words_link_to_their_definitions(guest):
    table = guest.open("/wheel/standard/1/")
    found, missed = table.board.pool[:2]
    assert f"/words/{found}/" in attribute(table.play(found), "href")
    assert {f"/words/{found}/", f"/words/{missed}/"} <= set(attribute(table.end(), "href"))
    assert f"<h2>{found.capitalize()}</h2>" in guest.get(f"/words/{found}/").text
