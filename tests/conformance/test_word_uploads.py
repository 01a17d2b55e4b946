from lexicon.workbench.uploads.reader import read_words


def test_every_saved_form_gives_the_same_six_words(shared):
    files = [path for path in (shared / "uploads").iterdir() if path.suffix != ".md"]
    assert files
    for path in files:
        reading = read_words(path.read_bytes())
        assert reading.words == ["cafe", "doomscroll", "naive", "null", "rizz", "true"], path.name
        skipped_lines = [7, 8] if path.name == "comments.txt" else []
        assert [entry.line for entry in reading.skipped] == skipped_lines, path.name
