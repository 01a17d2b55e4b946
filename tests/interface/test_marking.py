"""Reads the source for text that a page would show, but that no catalogue would hear of."""

import ast
import re

import pytest
from bs4 import BeautifulSoup
from django.template.base import Lexer, TokenType

from tests.support.harness import ROOT

# Only commands show these, so they stay English.
COMMANDS = re.compile(r"/(management|migrations|counting)\b|chute/rules")
# This block holds the names of classes.
UNREAD = re.compile(r"{% block width %}[^{]*")
SPOKEN_ATTRIBUTES = ("alt", "aria-label", "placeholder", "title")
LETTERS = re.compile(r"[^\W\d_]{2}")
# A quoted string that starts as a sentence does.
SENTENCE = re.compile(r"""(?<!_\()(["'`])([A-Z][a-z’]+\b(?![-:]).*?)\1""")
# Such as "✓ overtime".
AFTER_A_SYMBOL = re.compile(r"""["'`][^\w\x00-\x7f] [a-z]{2,}""")
KEY_NAMES = re.compile(
    "Alt|Backspace|Control|Dead|Delete|Enter|Escape|Meta|Process|Shift|Tab|Unidentified"
)
# Each shows its argument on a page.
SPEAKERS = re.compile(
    r"refuse|too_many|NotServed|MalformedRequest|BadBoard|DuelError|RateLimited"
    r"|TooMany\w*|ValidationError"
    r"|add_error|success|warning|info|Mode|Target"
    r"|error|DecisionError|UploadError|admin_page|message_user|log_change"
)
# As does each of these keywords, in any call.
SPOKEN_KEYWORDS = {"label", "help_text", "description"}


def in_template(source):
    html, translated = "", False
    for token in Lexer(UNREAD.sub("", source)).tokenize():
        tag = token.contents.split()[0] if token.token_type is TokenType.BLOCK else ""
        if tag.removeprefix("end") in ("blocktranslate", "comment"):
            translated = not tag.startswith("end")
            yield from re.findall(r"\|yesno|\|pluralize", token.contents)
        elif token.token_type is TokenType.TEXT:
            html += "" if translated else token.contents
        elif token.token_type is not TokenType.COMMENT and tag != "translate":
            html += " "
            yield from (text for _, text in SENTENCE.findall(token.contents))
            yield from re.findall(r"\|pluralize|\|date:.[^'\"]*\b[FMl]\b [^'\"]*", token.contents)
    page = BeautifulSoup(f"<div>{html}</div>", "html.parser")
    for fixed in page.select("code, [translate=no]"):
        fixed.decompose()
    spoken = [each.get(name, "") for each in page.find_all() for name in SPOKEN_ATTRIBUTES]
    spoken += [each.get("value", "") for each in page.select("input[type=submit]")]
    yield from (text.strip() for text in [*page.strings, *spoken] if LETTERS.search(text))


def in_script(source):
    code = re.sub(r"(?m)(^|\s)//.*|/\*(?s:.*?)\*/", "", source)
    code = re.sub(r'gettext\(\s*"[^"]*"(,\s*"[^"]*")?', "", code)
    sentences = [text for _, text in SENTENCE.findall(code) if not KEY_NAMES.fullmatch(text)]
    return sentences + AFTER_A_SYMBOL.findall(code)


def in_styles(source):
    return [text for text in re.findall(r'content: *"([^"]*)"', source) if LETTERS.search(text)]


def in_python(source):
    for call in (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)):
        owner, _, name = ast.unparse(call.func).rpartition(".")
        shown = [each.value for each in call.keywords if each.arg in SPOKEN_KEYWORDS]
        if SPEAKERS.fullmatch(name) and owner != "logger":
            shown += call.args
        written = (each for each in shown if isinstance(each, ast.Constant | ast.JoinedStr))
        yield from (text for each in written for _, text in SENTENCE.findall(ast.unparse(each)))


@pytest.mark.parametrize(
    ("pattern", "read"),
    [
        ("templates/**/*.html", in_template),
        ("templates/*account/**/*.txt", in_template),
        ("static/**/*.js", in_script),
        ("static/**/*.css", in_styles),
        ("puzzles/**/*.py", in_python),
        ("lexicon/**/*.py", in_python),
    ],
)
def test_all_text_on_pages_is_marked(pattern, read):
    names = [f"/{path.relative_to(ROOT)}" for path in sorted(ROOT.glob(pattern))]
    sources = {name: (ROOT / name[1:]).read_text() for name in names if not COMMANDS.search(name)}
    assert sources
    assert [f"{name}: {text}" for name in sources for text in read(sources[name])] == []


@pytest.mark.parametrize(
    ("read", "bare", "marked"),
    [
        (in_template, "<p>Play on</p>", '<p>{% translate "Play on" %}</p>'),
        (
            in_template,
            '<a title="{{ n }} left">',
            "{% blocktranslate %}left{% endblocktranslate %}",
        ),
        (in_template, '{{ name|default:"Nobody" }}', '{{ name|default:_("Nobody") }}'),
        (in_template, "{{ n|pluralize }}", "{# Plain words #}"),
        (in_script, "say(`Score ${n}`);", 'say(gettext("Score %(n)s", { n })); // "Why"'),
        (in_template, '<input type="submit" value="Undo">', '<input type="hidden" value="all">'),
        (in_script, 'say("✓ late");', 'say(`✓ ${gettext("late")}`);'),
        (in_python, 'CharField(label="Reason")', 'CharField(label=_("Reason"))'),
        (in_styles, 'p::after { content: "vs"; }', "p::after { content: attr(data-vs); }"),
        (in_python, 'refuse(request, 403, f"Not {x}.")', 'refuse(request, 403, _("No."))'),
    ],
)
def test_bare_text_is_noticed(read, bare, marked):
    assert list(read(bare))
    assert list(read(marked)) == []
