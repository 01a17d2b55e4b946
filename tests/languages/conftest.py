import pytest

from lexicon.live import listed_lexicon
from lexicon.models import StoredLanguage


@pytest.fixture
def speak(settings, request):
    """Turns the site in this process to a language, and returns its lexicon."""

    def turn_to(language, folder=None):
        settings.WORD_LANGUAGE = language
        settings.WORDLISTS_DIR = folder or settings.ASSETS_DIR / "wordlists" / language.folder
        if request.node.get_closest_marker("database"):
            StoredLanguage.objects.update(code=language.base)
        return listed_lexicon()

    return turn_to


@pytest.fixture
def small(speak, tmp_path):
    """The same, on a few words: `small(SPANISH, familiar="año canción")`."""

    def turn_to(language, **lists):
        for name, words in ({"validation": lists["familiar"]} | lists).items():
            (tmp_path / f"{name}.txt").write_text("\n".join(words.split()), encoding="utf-8")
        return speak(language, tmp_path)

    return turn_to
