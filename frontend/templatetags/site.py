"""Tags that every template has."""

from urllib.parse import quote

from django import template
from django.conf import settings
from django.templatetags.static import static
from django.urls import reverse
from django.utils.html import format_html, format_html_join, json_script
from django.utils.safestring import SafeString
from django.utils.translation import get_language

from frontend import brand, bundle, dates, icons, prefixes, routes, script_words, tabs

register = template.Library()
register.filter(dates.full_date)
register.simple_tag(icons.icon)
register.simple_tag(brand.accent)


@register.simple_tag
def site_name() -> str:
    return str(settings.SITE_NAME)


@register.simple_tag
def brand_style() -> str:
    return format_html(' style="{}"', style) if (style := brand.style()) else ""


@register.simple_tag(name="tabs", takes_context=True)
def tabs_for_page(context: template.Context) -> list[tabs.Tab]:
    return tabs.tabs_for(context.get("request"))


@register.simple_tag(takes_context=True)
def pupils_way(context: template.Context) -> str:
    """Where a page that is not for pupils leads them."""
    return "" if tabs.is_for_pupils(context.get("request")) else format_html(' data-pupils="{}"', reverse("homework"))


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
    late = format_html_join("", ' data-late-words="{}"', zip(script_words.of_late_modules()))
    return format_html('lang="{}" data-languages="{}" data-weekdays="{}"{}{}', language, codes, weekdays, own, late)


@register.simple_tag(takes_context=True)
def file(context: template.Context, name: str) -> str:
    """The address of a static file that the page needs, and that the service worker must keep with it."""
    return _needed(context, static(name))


@register.simple_tag(takes_context=True)
def module(context: template.Context, name: str) -> SafeString:
    """Load a module, after its words: deferred scripts and modules run in the page's order."""
    words = _words(context, name)
    imports = _preloads(context, bundle.imports_of(name))
    return format_html('{}{}<script type="module" src="{}"></script>', words, imports, file(context, name))


@register.simple_tag(takes_context=True)
def preload(context: template.Context, name: str) -> SafeString:
    """Fetch a module early, for the page's script to import."""
    return _words(context, name) + _preloads(context, [*bundle.imports_of(name), name])


@register.simple_tag(takes_context=True)
def styles(context: template.Context, *names: str) -> SafeString:
    return format_html_join("", '<link rel="stylesheet" href="{}">', [[file(context, name)] for name in names])


def _words(context: template.Context, module: str) -> SafeString:
    if (language := get_language()) == "en":
        return SafeString()
    return format_html('<script defer src="{}"></script>', _needed(context, script_words.address(language, module)))


def _preloads(context: template.Context, names: list[str]) -> SafeString:
    files = [[file(context, name)] for name in names]
    return format_html_join("", '<link rel="modulepreload" href="{}" fetchpriority="low">', files)


def _needed(context: template.Context, address: str) -> str:
    if (files := context.get("page_files")) is not None:
        files.append(address)
    return address
