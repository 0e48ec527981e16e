"""Tags that every template has."""

from functools import cache
from urllib.parse import quote

from django import template
from django.conf import settings
from django.templatetags.static import static
from django.utils.html import format_html, format_html_join, json_script
from django.utils.safestring import SafeString
from django.utils.translation import get_language

from frontend import dates, icons, prefixes, routes, script_words, tabs
from frontend.storage import MODULES

register = template.Library()
register.filter(dates.full_date)
register.simple_tag(icons.icon)


@register.simple_tag
def site_name() -> str:
    return str(settings.SITE_NAME)


@register.simple_tag(name="tabs", takes_context=True)
def tabs_for_page(context: template.Context) -> list[tabs.Tab]:
    return tabs.tabs_for(context.get("request"))


@register.simple_tag(name="routes")
def routes_for_scripts() -> SafeString:
    return json_script(routes.patterns(), "routes")


@register.simple_tag
def twins(path: str) -> list[dict[str, str]]:
    return [
        {"code": code, "name": str(name), "path": prefixes.twin(quote(path), code)} for code, name in settings.LANGUAGES
    ]


@register.simple_tag
def language_attributes() -> SafeString:
    """What scripts need to know of the language and its addresses."""
    language = get_language()
    own = format_html(' data-prefix="{}"', prefix) if (prefix := prefixes.prefix_of(language)) else ""
    codes, weekdays = " ".join(prefixes.codes()), ",".join(dates.full_weekdays())
    return format_html('lang="{}" data-languages="{}" data-weekdays="{}"{}', language, codes, weekdays, own)


@register.simple_tag
def module(name: str) -> SafeString:
    """Load a module, after its words: deferred scripts and modules run in the page's order."""
    if (language := get_language()) == "en":
        return _module(name)
    return format_html('<script defer src="{}"></script>{}', script_words.address(language, name), _module(name))


@register.simple_tag
@cache
def preload(name: str) -> SafeString:
    """Fetch a module early, for the page's script to import."""
    return _preloads([*MODULES.files_for(name), name])


@cache
def _module(name: str) -> SafeString:
    """It names all that the module imports, so that the browser fetches them at once."""
    return format_html('{}<script type="module" src="{}"></script>', _preloads(MODULES.files_for(name)), static(name))


def _preloads(paths: list[str]) -> SafeString:
    files = [[static(path)] for path in paths]
    return format_html_join("", '<link rel="modulepreload" href="{}" fetchpriority="low">', files)


@register.simple_tag
@cache
def styles(*names: str) -> SafeString:
    return format_html_join("", '<link rel="stylesheet" href="{}">', [[static(f"css/{name}.css")] for name in names])


def imports_of(name: str) -> list[str]:
    return MODULES.imports_of(name)
