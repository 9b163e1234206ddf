"""Everything that players read, from the Fluent files in `locales/`."""

from functools import cache, lru_cache
from importlib.resources import files

from fluent.runtime import FluentBundle, FluentResource

# Each language, with the Discord locales that it serves.
LOCALES = {
    "en": ("en-US", "en-GB"),
    "es": ("es-ES", "es-419"),
    "fr": ("fr",),
    "pt-BR": ("pt-BR",),
    "ro": ("ro",),
}
LANGUAGES = tuple(LOCALES)
DEFAULT_LANGUAGE = "en"


def language_of(locale: str) -> str:
    stem = locale.lower().replace("_", "-").split("-")[0]
    return next((name for name in LANGUAGES if name.split("-")[0] == stem), DEFAULT_LANGUAGE)


def sources(language: str) -> list[str]:
    folder = files("bot") / "locales" / language
    found = sorted(folder.iterdir(), key=lambda file: file.name) if folder.is_dir() else []
    return [file.read_text("utf-8") for file in found if file.name.endswith(".ftl")]


@cache
def _bundle(language: str) -> FluentBundle:
    # Names are isolated where they need it; doing so for every value would litter the pictures.
    bundle = FluentBundle([language], use_isolating=False)
    for source in sources(language):
        bundle.add_resource(FluentResource(source))
    return bundle


@lru_cache(maxsize=4096)
def _format(language: str, key: str, /, **values: int | str) -> str:
    bundle = _bundle(language)
    if not bundle.has_message(key):
        bundle = _bundle(DEFAULT_LANGUAGE)
    pattern = bundle.get_message(key).value
    assert pattern is not None
    text, errors = bundle.format_pattern(pattern, dict(values))
    if errors:
        raise LookupError(f"{language}: {key}: {errors[0]}")
    return str(text)


class Words:
    """`words("key", name=...)` is that message in one language.

    `french_suits` is the reader's choice of pack for Cruce, on which its cards' names depend.
    """

    def __init__(self, language: str, french_suits: bool = False) -> None:
        self.language = language
        self.french_suits = french_suits
        self._plain: dict[str, str] = {}

    def __call__(self, key: str, /, **values: int | str) -> str:
        if values:
            return _format(self.language, key, **values)
        if key not in self._plain:
            self._plain[key] = _format(self.language, key)
        return self._plain[key]

    def labelled(self, label: str, value: str) -> str:
        return f"{label}{self('colon')} {value}"

    def has(self, key: str) -> bool:
        return _bundle(DEFAULT_LANGUAGE).has_message(key)


_words = cache(Words)


def words_in(language: str, french_suits: bool = False) -> Words:
    """Always the same object, since caches of text are keyed by it."""
    return _words(language, french_suits)
