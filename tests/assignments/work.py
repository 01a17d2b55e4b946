"""Makes assignments, and plays their puzzles."""

from datetime import timedelta

from puzzles.teaching.assignments.activities import address_of
from puzzles.teaching.assignments.assigning import assign_words

WORDS = ("because", "friend", "people")


def make_assignment(
    school_class, words=WORDS, activities=("practice",), title="Week 1", opens_in=0, **options
):
    """`words` may map each to its sentence. It opens in so many days, and is due a week later."""
    opens_on = school_class.today + timedelta(opens_in)
    options = {"opens_on": opens_on, "due_on": opens_on + timedelta(7)} | options
    sentences = words if isinstance(words, dict) else dict.fromkeys(words, "")
    return assign_words(school_class, title, sentences, activities=activities, **options)


def open_puzzle(browser, activity):
    """A `Table`. The first to open a puzzle makes its board."""
    return browser.open(browser.get(address_of(activity), follow=True).redirect_chain[-1][0])
