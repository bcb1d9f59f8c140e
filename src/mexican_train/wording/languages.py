"""The translations in `locales/`, such as `es.po` or `pt_BR.po`, and choosing among them."""

import re
from functools import cache, lru_cache
from gettext import GNUTranslations
from io import BytesIO
from pathlib import Path

from babel import Locale, negotiate_locale
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from mexican_train.wording.catalogue import ENGLISH, Language

LOCALES = Path(__file__).with_name("locales")

_WISH = re.compile(r"([a-z0-9-]+)\s*(?:;\s*q=([01](?:\.\d*)?))?")
_COUNTS = (*range(200), 1_000_000)  # between them, in every plural category of every language


@cache
def installed() -> dict[str, Language]:
    """By tag, in lower case."""
    return {it.tag.lower(): it for it in map(_read, sorted(LOCALES.glob("*.po")))}


@lru_cache(maxsize=64)
def preferred(accept_language: str) -> Language:
    wishes = [(tag, float(q or 1)) for tag, q in _WISH.findall(accept_language.lower())]
    tags = [tag for tag, q in sorted(wishes, key=lambda wish: -wish[1]) if q]
    tag = negotiate_locale(tags, ["en", *installed()], sep="-", aliases={})
    return installed().get(tag or "en", ENGLISH)


def _read(path: Path) -> Language:
    with path.open("rb") as file:
        catalogue = read_po(file, locale=path.stem, abort_invalid=True)
    compiled = BytesIO()
    write_mo(compiled, catalogue)
    translations = GNUTranslations(BytesIO(compiled.getvalue()))
    # gettext numbers a plural's forms, but a browser names them.
    category = Locale.parse(path.stem).plural_form
    examples = {category(count): count for count in _COUNTS}
    for_scripts: dict[str, str | dict[str, str]] = {}
    for message in catalogue:
        if not any(name.endswith(".js") for name, _line in message.locations):
            continue
        if isinstance(message.id, str):
            for_scripts[message.id] = translations.gettext(message.id)
        else:
            one, many = message.id
            for_scripts[one] = {
                it: translations.ngettext(one, many, n) for it, n in examples.items()
            }
    return Language(path.stem.replace("_", "-"), translations, for_scripts)
