"""Every language says all that English says, and within Discord's limits."""

import re
from collections import Counter
from functools import cache

import pytest
from babel import Locale
from fluent.syntax import ast, parse

from bot.edge.commands import definitions
from bot.languages import DEFAULT_LANGUAGE, LANGUAGES, LOCALES, sources, words_in
from bot.screens.learning import rule_pages, rules_screen
from bot.screens.message import TEXT_LIMIT, Reader, text_length
from engine.games import GAMES

every_language = pytest.mark.parametrize("language", LANGUAGES)
every_translation = pytest.mark.parametrize(
    "language", [language for language in LANGUAGES if language != DEFAULT_LANGUAGE]
)

PLURAL_FORMS = {"zero", "one", "two", "few", "many", "other"}
PHONE_PAGE = 900
# A message's limit, by its key. Each is measured with a dozen characters for every value.
LIMITS = {
    r"(button|call|argentino|level)-.*": 80,
    r"(form|pot)-.*": 45,
    r"menu-challenge": 32,
    r"select-.*": 150,
    r"(option|switch|alerts|language|game|period)-.*|seats|deal-limit|lobby-level": 100,
    r"deck-(?!about).*|pace-(live|casual|relaxed)|setup-(language|threads)-.*": 100,
    r"replay-(own|spectator|open)": 100,
    r".*": 2000,
}


@cache
def entries(language):
    return [entry for source in sources(language) for entry in parse(source, with_spans=False).body]


@cache
def patterns(language):
    """Each message, term and attribute, as pairs so that a repeated key still shows."""
    found = []
    for entry in entries(language):
        if isinstance(entry, ast.Message | ast.Term):
            key = "-" * isinstance(entry, ast.Term) + entry.id.name
            found += [(key, entry.value)] if entry.value else []
            found += [(f"{key}.{part.id.name}", part.value) for part in entry.attributes]
    return found


def within(node, kind):
    if isinstance(node, kind):
        yield node
    if isinstance(node, list | ast.BaseNode):
        for child in node if isinstance(node, list) else vars(node).values():
            yield from within(child, kind)


def variables(pattern):
    return {variable.id.name for variable in within(pattern, ast.VariableReference)}


def variant_names(select):
    return {each.key.name for each in select.variants if isinstance(each.key, ast.Identifier)}


def placeholders(pattern):
    """The values that a message takes, those that it prints, and the cases that it tells apart."""
    printed = (place.expression for place in within(pattern, ast.Placeable))
    cases = {
        name
        for select in within(pattern, ast.SelectExpression)
        if variables(select.selector) == {"detail"}
        for name in variant_names(select)
    }
    return (
        variables(pattern),
        {each.id.name for each in printed if isinstance(each, ast.VariableReference)},
        {reference.id.name for reference in within(pattern, ast.MessageReference)},
        cases,
    )


def texts(language, value):
    words = words_in(language)
    for key, pattern in patterns(language):
        if words.has(key):
            yield key, words(key, **dict.fromkeys(variables(pattern), value))


@every_language
def test_the_files_have_no_syntax_error(language):
    assert entries(language)
    assert [entry.content for entry in entries(language) if isinstance(entry, ast.Junk)] == []


@every_language
def test_no_key_is_given_twice(language):
    counts = Counter(key for key, _ in patterns(language))
    assert [key for key, count in counts.items() if count > 1] == []


@every_translation
def test_no_message_or_attribute_is_missing_or_extra(language):
    assert set(dict(patterns(language))) == set(dict(patterns(DEFAULT_LANGUAGE)))


@every_translation
def test_no_placeholder_is_missing_or_extra(language):
    own, english = dict(patterns(language)), dict(patterns(DEFAULT_LANGUAGE))
    shared = own.keys() & english.keys()
    assert {key: placeholders(own[key]) for key in shared} == {
        key: placeholders(english[key]) for key in shared
    }


@every_language
def test_plurals_have_the_forms_of_their_language(language):
    form_of = Locale.parse(language, sep="-").plural_form
    needed = set(map(form_of, range(2, 200)))
    for key, pattern in patterns(language):
        for select in within(pattern, ast.SelectExpression):
            forms = variant_names(select) & PLURAL_FORMS
            if forms - {"other"}:
                assert needed <= forms <= form_of.tags | {"other"}, key


@every_language
@pytest.mark.parametrize("value", [0, 1, 2, 20, "twelve chars"])
def test_every_message_fits_its_place(language, value):
    for key, text in texts(language, value):
        limit = next(most for keys, most in LIMITS.items() if re.fullmatch(keys, key))
        assert 0 < text_length(text) <= limit, key
        assert text.count("**") % 2 == 0, key


def slash_commands():
    return [command for command in definitions() if command["type"] == 1]


@every_language
def test_commands_are_valid_for_discord(language):
    def local(item, field):
        return item[f"{field}_localizations"].get(LOCALES[language][0], item[field])

    commands = slash_commands()
    for siblings in (commands, *(command["options"] for command in commands)):
        for item in siblings:
            name = local(item, "name")
            assert re.fullmatch(r"[-\w]{1,32}", name)
            assert name == name.lower()
            # Discord also refuses a translation that is another one's English name.
            others = (other for other in siblings if other is not item)
            assert not any(name in (other["name"], local(other, "name")) for other in others)
            assert 0 < text_length(local(item, "description")) <= 100, name
            for choice in item.get("choices", ()):
                assert 0 < text_length(local(choice, "name")) <= 100, name


@every_language
def test_text_names_commands_as_its_language_does(language):
    names = {words_in(language)(f"command-{command['name']}") for command in slash_commands()}
    for key, text in texts(language, 2):
        assert set(re.findall(r"`/([^`\s]+)", text)) <= names, key


@every_language
@pytest.mark.parametrize("game", GAMES)
def test_every_rules_page_is_reached_and_fits(language, game):
    reader = Reader(words_in(language), text_only=True)
    pages = rule_pages(game, reader)
    assert pages
    assert set(pages) == {k for k, _ in patterns(language) if re.fullmatch(rf"rules-{game}-\d+", k)}
    for number, key in enumerate(pages):
        blocks = rules_screen(game, number, reader)
        assert sum(text_length(block) for block in blocks if isinstance(block, str)) <= TEXT_LIMIT
        assert text_length(reader.words(key)) <= PHONE_PAGE, key
