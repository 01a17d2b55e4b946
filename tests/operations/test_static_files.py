import pytest
from django.core.management import call_command
from django.templatetags.static import static

from puzzles.operations.static_files import collect_if_changed


@pytest.fixture
def source(settings, tmp_path):
    """The one static file, already collected."""
    source = tmp_path / "source" / "site.css"
    source.parent.mkdir()
    settings.STATICFILES_FINDERS = ["django.contrib.staticfiles.finders.FileSystemFinder"]
    settings.STATICFILES_DIRS, settings.STATIC_ROOT = [source.parent], tmp_path / "collected"
    settings.STORAGES = {
        "staticfiles": {"BACKEND": "puzzles.operations.static_files.ModuleAwareStorage"}
    }
    source.write_text("a {}" * 100)
    collect_if_changed()
    return source


def test_files_are_collected_again_only_when_one_has_changed(settings, source):
    stamp = settings.STATIC_ROOT / ".collected"
    (hashed,) = settings.STATIC_ROOT.glob("site.*.css")
    written = stamp.stat().st_mtime_ns
    collect_if_changed()
    assert stamp.stat().st_mtime_ns == written

    source.write_text("a, b {}")
    collect_if_changed()
    (newer,) = set(settings.STATIC_ROOT.glob("site.*.css")) - {hashed}
    assert newer.read_text() == "a, b {}"
    assert hashed.exists(), "A page that is still open may ask for it."


def test_an_address_follows_a_new_collection_and_debugging(settings, source):
    first = static("site.css")
    source.write_text("a, b {}")
    call_command("collectstatic", interactive=False, clear=True, verbosity=0)
    (newer,) = settings.STATIC_ROOT.glob("site.*.css")
    assert static("site.css") == f"/static/{newer.name}" != first
    settings.DEBUG = True
    assert static("site.css") == "/static/site.css"


DAMAGE = {
    "deleted": lambda path: path.unlink(),
    "emptied": lambda path: path.write_bytes(b""),
    "overwritten": lambda path: path.write_bytes(b"\xff" * path.stat().st_size),
}


@pytest.mark.parametrize("damage", DAMAGE)
@pytest.mark.parametrize("name", ["site.*.css", "site.*.css.gz", "staticfiles.json", ".collected"])
def test_a_damaged_folder_is_collected_again(settings, source, name, damage):
    (path,) = settings.STATIC_ROOT.glob(name)
    whole = path.read_bytes()
    DAMAGE[damage](path)
    collect_if_changed()
    assert path.read_bytes() == whole


def test_files_that_it_did_not_make_are_never_deleted(settings, source):
    mine = [settings.STATIC_ROOT / name for name in ("notes.txt", "site.old.css", "a/site.css")]
    for path in mine:
        path.parent.mkdir(exist_ok=True)
        path.write_text("mine")
    (settings.STATIC_ROOT / ".collected").unlink()
    collect_if_changed()
    assert [path.read_text() for path in mine] == ["mine"] * 3


def test_a_checkout_can_be_the_data_folder(settings):
    """Its own static/ would otherwise be both the source and the destination."""
    assert not (settings.ASSETS_DIR / settings.STATIC_ROOT.name).exists()


def test_our_comments_stay_behind_and_lines_keep_their_numbers(settings, source):
    script = '// Why.\n/**\n * More.\n */\nfetch("//example.org/*"); // Kept.\n'
    for folder in ("core", "another_package"):
        (source.parent / folder).mkdir()
        (source.parent / folder / "a.js").write_text(script)
    collect_if_changed()
    (ours,) = settings.STATIC_ROOT.glob("core/a.*.js")
    assert ours.read_text() == '\n\n\n\nfetch("//example.org/*"); // Kept.\n'
    (theirs,) = settings.STATIC_ROOT.glob("another_package/a.*.js")
    assert theirs.read_text() == script
