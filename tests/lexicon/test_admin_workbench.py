import pytest

from lexicon.live import current_lexicon
from lexicon.models import Change
from lexicon.words import Status
from lexicon.workbench.views import workbench

WORKBENCH = "/admin/lexicon/word/"


def found(client, **query):
    return [entry.word for entry in client.get(WORKBENCH, query).context["entries"]]


@pytest.mark.parametrize(
    ("query", "words"),
    [
        ({"q": " TÉA "}, ["tea", "teaed", "teas"]),
        ({"q": "t?e"}, ["tae"]),
        ({"q": "*ea*", "shortest": 4, "longest": 4}, ["seat", "teas"]),
        ({"q": "tea, zarf"}, ["tea", "zarf"]),
        ({"q": "ruzz"}, ["ruzz"]),
        ({"status": "quiet"}, ["darn"]),
        ({"rarest": 2, "commonest": 4.7}, ["eta", "tea"]),
        ({"status": "familiar", "order": "frequency"}, ["app", "seat", "tea"]),
        ({"q": "zarf", "page": "nonsense"}, ["zarf"]),
    ],
)
def test_searching(reviewing, query, words):
    assert found(reviewing, **query) == words


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ({"q": "<b>(a+)+"}, "“&lt;b&gt;(a+)+” may hold only letters"),
        ({"q": "a* b*"}, "one pattern at a time"),
        ({"q": "a" * 65}, "longer than 64"),
        ({"rarest": "nan"}, "Enter a number"),
    ],
)
def test_a_bad_search_says_why(reviewing, query, message):
    assert message in reviewing.get(WORKBENCH, query).text


def test_paging_reaches_past_what_was_counted(reviewing, monkeypatch):
    monkeypatch.setattr(workbench, "PAGE_SIZE", 1)
    monkeypatch.setattr(workbench, "PAGES_AHEAD", 1)
    assert "More than 2 words" in " ".join(reviewing.get(WORKBENCH, {"q": "tea"}).text.split())
    pages = [found(reviewing, q="tea", page=number) for number in [1, 2, 3, 10**30]]
    assert pages == [["tea"], ["teaed"], ["teas"], ["teas"]]


def test_deciding_ticked_words_returns_to_the_search(reviewing):
    form = {"words": ["app", "apps", "apps"], "status": "removed", "reason": "<i>Short</i>"}
    response = reviewing.post(f"{WORKBENCH}?q=app", form)
    assert response.url == f"{WORKBENCH}?q=app"
    assert "Made 2 words removed" in reviewing.get(response.url).text
    assert found(reviewing, status="removed") == ["app", "apps", "teh"]
    history = reviewing.get(f"{WORKBENCH}apps/review/").text
    assert "by reviewer" in history
    assert "&lt;i&gt;Short" in history


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        ({"words": []}, "at least one word"),
        ({"reason": ""}, "required"),
        ({"status": "x"}, "valid"),
    ],
)
def test_a_refused_decision_keeps_what_was_entered(reviewing, mistake, message):
    form = {"words": ["tea"], "status": "quiet", "reason": "Why"} | mistake
    context = reviewing.post(WORKBENCH, form).context
    assert message in str(context["form"].errors)
    assert (context["ticked"], context["form"]["reason"].value()) == (form["words"], form["reason"])
    assert not Change.objects.exists()


def test_every_match_is_previewed_first(reviewing):
    form = {"every_match": "on", "status": "valid", "reason": "Why"}
    preview = reviewing.post(f"{WORKBENCH}?status=familiar", form, follow=True)
    assert "Change from familiar to valid: 3" in preview.text
    assert current_lexicon().is_familiar("tea")
    reviewing.post(f"{preview.request['PATH_INFO']}apply/")
    assert current_lexicon().familiar == ()


@pytest.mark.parametrize("query", ["", "status=blocked"])
def test_all_matches_unblock_a_word_only_with_overrule(reviewing, query):
    form = {"every_match": "on", "status": "valid", "reason": "Why"}
    for overrule, status in [({}, Status.BLOCKED), ({"overrule": "on"}, Status.VALID)]:
        preview = reviewing.post(f"{WORKBENCH}?{query}", form | overrule, follow=True)
        reviewing.post(f"{preview.request['PATH_INFO']}apply/")
        assert current_lexicon().status("grawlix") is status
        assert overrule or current_lexicon().status("darn") is Status.QUIET


@pytest.mark.parametrize("page", ["", "grawlix/review/"])
def test_a_ticked_word_is_unblocked_only_with_overrule(reviewing, page):
    form = {"words": ["zarf", "Grawlix"], "status": "familiar", "reason": "Why"}
    assert "would unblock “Grawlix”" in reviewing.post(WORKBENCH + page, form).text
    assert not Change.objects.exists()
    reviewing.post(WORKBENCH + page, form | {"overrule": "on"})
    assert current_lexicon().is_familiar("grawlix")


def test_a_words_page_offers_its_inflections(reviewing):
    context = reviewing.get(f"{WORKBENCH}apps/review/").context
    assert [entry.word for entry in context["entries"]] == ["apps", "app"]
    form = {"words": ["app", "apps"], "status": "familiar", "reason": "Why"}
    page = reviewing.post(f"{WORKBENCH}apps/review/", form, follow=True)
    assert current_lexicon().status("apps") is Status.FAMILIAR
    # "app" has a meaning of its own, while "apps" is only its plural.
    assert page.context["ticked"] == ["apps"]
    assert reviewing.get(f"{WORKBENCH}app/review/").context["ticked"] == ["app", "apps"]


@pytest.mark.parametrize("word", ["import", "export"])
def test_a_word_may_be_the_name_of_a_page(reviewing, word):
    assert reviewing.get(f"{WORKBENCH}{word}/review/").context["entry"].word == word


def test_wrong_addresses_and_methods(reviewing):
    assert reviewing.get(f"{WORKBENCH}x-ray/review/").status_code == 404
    assert reviewing.put(WORKBENCH).status_code == 405
