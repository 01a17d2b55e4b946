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
        ("1. Ann S\n2) Ben O.", ["Ann S", "Ben O."]),
        ("• Ann\n- Ben\u00a0O\u200b\t\n", ["Ann", "Ben O"]),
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
        ("1. Ann Smith\n2) Ben O’Neil", BOTH),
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
    assert not register.is_plain
    # The likeliest reading, with any surnames put back.
    assert [str(register.whole_names.get(each, each)) for each in register.readings[0]] == names
    assert names in register.readings[:2]


@pytest.mark.parametrize(
    ("pasted", "names"),
    [
        ("Surname\tForename\nde Vries\tMary Jane\nBROWN\tOliver", ["Mary Jane", "Oliver"]),
        ("Forename\tDOB\nMary Jane\t1/2/2019\nAnna Lee\t3/4/2019", ["Mary Jane", "Anna Lee"]),
        ("García Núñez, José María\nDay, Jo", ["José María", "Jo"]),
        ("LE GALL Marie Ange\nDUPONT Luc", ["Marie Ange", "Luc"]),
        ("Mary Jane DE VRIES\nAnn\nCy", ["Mary Jane", "Ann", "Cy"]),
        ("Ann Smith\nBen O’Neil\nCy", ["Ann", "Ben", "Cy"]),
        ("Lee, Sam\nKing, Sam\nKhan, sam\nDay, Jo", ["Sam L", "Sam Ki", "sam Kh", "Jo"]),
        ("Sam Lee\nSam\nJo Day", ["Sam L", "Sam", "Jo"]),
    ],
)
def test_pupils_get_first_names_with_no_more_surname_than_tells_them_apart(pasted, names):
    assert read_register(pasted).readings[0] == names


@pytest.mark.parametrize(
    ("present", "new", "unsure"),
    [
        (["Jo Day", "Sam Lee"], ["Sam K"], []),
        (["Jo", "Sam", "Sam K"], [], []),
        (["Joanna", "Sam"], ["Sam L", "Sam K", "Jo"], ["Sam"]),
    ],
)
def test_a_pupil_is_known_again_with_more_or_less_surname(present, new, unsure):
    preview = read_register("Lee, Sam\nKing, Sam\nDay, Jo").preview(0, present)
    assert (preview.names, preview.unsure) == (new, unsure)


def test_the_other_readings_are_offered():
    assert ["Ann", "Ben"] in read_register("Ann, Ben").readings
    assert ["Ann", "Ben", "Cy", "Dee"] in read_register("Ann Ben Cy Dee").readings
    register = read_register("Name\nLee, Sam\nKing, Sam\nKhan, Sam\nDay, Jo")
    assert ["Lee", "King", "Khan", "Day"] in register.readings
    assert register.left_out == ["Name"]


@given(st.text(st.sampled_from('Aab1 ,;\t\n"\x00\u200d.:é'), max_size=30))
def test_any_text_gives_tidy_names(text):
    for name in (name for reading in read_register(text).readings for name in reading):
        assert name
        assert name == name.strip()
