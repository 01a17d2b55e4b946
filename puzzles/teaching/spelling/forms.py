from datetime import UTC, datetime, timedelta

from django import forms
from django.utils import timezone

from puzzles.teaching.spelling.exercises import MAX_ATTEMPTS

LONGEST_TYPED = 100
# A try that claims to have waited longer on a tablet is dated this long ago.
LONGEST_WAIT = timedelta(days=90)


class TryForm(forms.Form):
    """What the page sends for one try."""

    key = forms.SlugField(max_length=40)
    attempt = forms.IntegerField(min_value=1, max_value=MAX_ATTEMPTS)
    word = forms.CharField(max_length=64)
    signature = forms.CharField(max_length=100, required=False)
    typed = forms.CharField(max_length=LONGEST_TYPED, required=False, strip=False)
    # "I don’t know". Without it, an empty answer is not a try.
    gave_up = forms.BooleanField(required=False)
    shown = forms.BooleanField(required=False)
    # In seconds: the server's time when it made the page, plus the time since.
    made_at = forms.FloatField()

    def clean_made_at(self) -> datetime:
        now = timezone.now()
        earliest, latest = (now - LONGEST_WAIT).timestamp(), now.timestamp()
        return datetime.fromtimestamp(min(max(self.cleaned_data["made_at"], earliest), latest), UTC)
