from tests.playing import attribute


def test_the_list_holds_places(alice):
    offered = set(attribute(alice.get("/accounts/"), "value"))
    assert {"UTC", "Europe/Oslo", "Asia/Kolkata", "America/Argentina/Salta"} <= offered
    assert not {"Factory", "localtime", "Etc/GMT+5", "EST5EDT", "Australia/ACT"} & offered


def test_a_stored_zone_that_is_no_place_survives_a_save(alice):
    player = alice.player
    player.time_zone = "Etc/GMT+5"
    player.save()
    assert '"Etc/GMT+5" selected' in alice.get("/accounts/").text
    alice.post("/accounts/", {"time_zone": "Etc/GMT+5", "plays_overtime": "on"})
    assert (alice.player.time_zone, alice.player.plays_overtime) == ("Etc/GMT+5", True)
