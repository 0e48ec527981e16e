from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from accounts import deletion, guests
from accounts.cookie_list import COOKIES
from play import features
from play.pages.public import page
from play.personal_data.contents import SECTIONS


@require_safe
def privacy(request: HttpRequest) -> HttpResponse:
    spans = {"guest": guests.KEPT, "new_guest": guests.KEPT_WITH_LITTLE, "mark": deletion.MARKS_LAST}
    for declared in features.gather("personal_data", "SPANS"):
        spans |= declared
    cookies: dict[tuple[str, int | None], list[str]] = {}
    for name, cookie in COOKIES.items():
        cookies.setdefault((str(cookie.purpose), cookie.days), []).append(name)
    return page(
        request,
        "privacy/privacy.html",
        _("Privacy"),
        _("What this site keeps, for how long, and how to download or erase it."),
        kept=list(dict.fromkeys(section.about.words() for section in SECTIONS.values())),
        days={name: span.days for name, span in spans.items()},
        cookies=cookies.items(),
        contact=settings.CONTACT_EMAIL,
        own_text=settings.PRIVACY_TEXT,
    )
