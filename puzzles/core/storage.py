from whitenoise.storage import CompressedManifestStaticFilesStorage

# Django's own pattern for imports also matches comments in other packages' scripts.
RELATIVE_IMPORT = r'(?P<matched> from "(?P<url>\.\.?/[\w/]+\.js)";)', ' from "%(url)s";'


class ModuleAwareStorage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    """Also rewrites `import` lines, so that ES modules are cached for ever with no build step."""

    patterns = (*CompressedManifestStaticFilesStorage.patterns, ("*.js", (RELATIVE_IMPORT,)))
    # A pass settles one level of imports.
    max_post_process_passes = 10
