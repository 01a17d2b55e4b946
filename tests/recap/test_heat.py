from puzzles.kit import Answer
from puzzles.progress.recap.heat_map import most_overlooked, points_map, search_map

GRID = "teamxxxxx"
ANSWERS = [Answer("tea", 1, True, (0, 1, 2)), Answer("meat", 4, True, (3, 1, 2, 4))]


def test_points_are_shared_out_by_the_tiles_they_run_through():
    heat = points_map(GRID, ANSWERS)
    assert [[spot.percent for spot in row] for row in heat.rows] == [
        [20, 100, 100],
        [80, 80, 0],
        [0, 0, 0],
    ]
    assert [spot.shade for spot in heat.cells] == [1, 4, 4, 4, 4, 0, 0, 0, 0]
    assert str(heat.hottest) == "E in row 1, column 2"


def test_the_overlooked_tile_is_rich_and_little_tried():
    rich, tried = most_overlooked(points_map(GRID, ANSWERS), search_map(GRID, [(0, 1, 2)]))
    assert (str(rich), rich.percent, tried.percent) == ("M in row 2, column 1", 80, 0)


def test_nothing_is_overlooked_by_a_search_that_matches_the_points():
    only = ANSWERS[:1]
    assert most_overlooked(points_map(GRID, only), search_map(GRID, [only[0].trail])) is None


def test_a_search_that_found_nothing_is_cold():
    assert {(spot.percent, spot.shade) for spot in search_map(GRID, []).cells} == {(0, 0)}
