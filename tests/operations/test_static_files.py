from puzzles.operations.static_files import collect_if_changed


def test_files_are_collected_again_only_when_one_has_changed(settings, tmp_path):
    source, collected = tmp_path / "source" / "site.css", tmp_path / "collected" / "site.css"
    source.parent.mkdir()
    settings.STATICFILES_FINDERS = ["django.contrib.staticfiles.finders.FileSystemFinder"]
    settings.STATICFILES_DIRS, settings.STATIC_ROOT = [source.parent], collected.parent
    settings.STORAGES = {
        "staticfiles": {"BACKEND": "puzzles.operations.static_files.ModuleAwareStorage"}
    }
    source.write_text("a {}")
    collect_if_changed()
    collected.unlink()
    collect_if_changed()
    assert not collected.exists()

    source.write_text("a, b {}")
    collect_if_changed()
    assert collected.read_text() == "a, b {}"
