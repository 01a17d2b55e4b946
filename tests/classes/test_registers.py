"""A register is read as teachers paste it."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from puzzles.teaching.classes.registers import read_register

BOTH = ["Ann Smith", "Ben O’Neil"]


@pytest.mark.parametrize(
    ("pasted", "names"),
    [
        ("Ann\r\n\r\n Ben \nCy\n", ["Ann", "Ben", "Cy"]),
        ("1. Ann Smith\n2) Ben O’Neil", BOTH),
        ("• Ann Smith\n- Ben\u00a0O’Neil\u200b\t\n", BOTH),
        ("\ufeffZoe\u0308\nJosé María\n李明\nمحمد", ["Zoë", "José María", "李明", "محمد"]),
        ("Dick\nFanny\nChristian\nGiven\nX", ["Dick", "Fanny", "Christian", "Given", "X"]),
        ("AJ Smith\nBen\nCy", ["AJ Smith", "Ben", "Cy"]),
    ],
)
def test_a_plain_list_needs_no_question(pasted, names):
    register = read_register(pasted)
    assert (register.readings[0], register.is_plain) == (names, True)


@pytest.mark.parametrize(
    ("pasted", "names"),
    [
        ("Smith, Ann\nO’Neil, Ben", BOTH),
        ("Name\n1. Smith, Ann\n2. O’Neil, Ben", BOTH),
        ("Surname, First\nSmith, Ann\nO’Neil, Ben", BOTH),
        ('"Smith, Ann",3B\n"O’Neil, Ben",3B', BOTH),
        ("1\tSmith, Ann\tF\t01/02/2019\n2\tO’Neil, Ben\tM\t03/04/2019", BOTH),
        ("Ann\tSmith\tann@example.org\nBen\tO’Neil\t", BOTH),
        (
            "Robins\nNo.\tLegal Surname\tForename\tHouse\n1\tSmith\tAnn\tRed\n2\tO’Neil\tBen\tBlue",
            BOTH,
        ),
        ("Student ID,Student name,Parent name\n7,Ann Smith,Jo\n8,Ben O’Neil,Al", BOTH),
        ("Year 3 register\nGirls:\nAnn Smith 01/02/2019\nBoys\nBen O’Neil\nTotal 2", BOTH),
        ("Apellido 1;Apellido 2;Nombre\nGarcía;Núñez;José", ["José García Núñez"]),
        ("Apellidos y nombre\nGarcía Núñez, José", ["José García Núñez"]),
        ("Nom;Prénom;Sexe\nLe Gall;Zoé;F", ["Zoé Le Gall"]),
        ("NOM Prénom\nLE GALL Zoé\nDUPONT Jean-Luc", ["Zoé LE GALL", "Jean-Luc DUPONT"]),
        ("Abel\tZoe\nBell\tAl\nCole\tJo\nDay\tBo", ["Zoe Abel", "Al Bell", "Jo Cole", "Bo Day"]),
        ("Ann, Ben, Cy and Dee", ["Ann", "Ben", "Cy", "Dee"]),
        ("Student 1\nStudent 2", ["Student 1", "Student 2"]),
        ("1\n2", ["1", "2"]),
    ],
)
def test_any_other_is_read_and_asked_about(pasted, names):
    register = read_register(pasted)
    assert (register.readings[0], register.is_plain) == (names, False)


def test_the_other_readings_are_offered():
    assert ["Ann", "Ben"] in read_register("Ann, Ben").readings
    assert ["Ann", "Ben", "Cy", "Dee"] in read_register("Ann Ben Cy Dee").readings
    register = read_register("Name\nLee, Sam\nKing, Sam\nKhan, Sam\nDay, Jo")
    assert register.readings[-1] == ["Sam L", "Sam King", "Sam Khan", "Jo"]
    assert register.left_out == ["Name"]


@given(st.text(st.sampled_from('Aab1 ,;\t\n"\x00\u200d.:é'), max_size=30))
def test_any_text_gives_tidy_names(text):
    for name in (name for reading in read_register(text).readings for name in reading):
        assert name
        assert name == name.strip()
