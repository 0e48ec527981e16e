"""Who is at a browser.

It can hold three, and the first of them plays: an account's session, a player who came by a link or a card, and its
own guest. So whoever signs in or links a device displaces nobody, and can then be asked whether the guest's progress
is theirs.
"""

from datetime import date
from functools import cached_property

from django.contrib.auth import logout
from django.db import transaction
from django.http import HttpRequest
from django.http.response import HttpResponseBase
from django.utils import timezone

from . import cookies, deletion, devices, guests
from .models import Device, Player, User

GUEST, LINKED = "tatami_guest", "tatami_linked"
_IN_META, _IN_SESSION = "tatami.browser", "guest"


class Browser:
    def __init__(self, request: HttpRequest) -> None:
        self.request = request
        self._held: dict[str, Device | None] = {}
        self._tokens: dict[str, str | None] = {}
        """The cookies to set, or with None to drop."""
        self._left: cookies.Leaving | None = None

    @cached_property
    def player(self) -> Player | None:
        if isinstance(self.request.user, User):
            return Player.objects.filter(account=self.request.user).first()
        return self.device.player if self.device else None

    @property
    def device(self) -> Device | None:
        """The one that plays, when no account is signed in."""
        return self.holds(LINKED) or self.holds(GUEST)

    @property
    def name(self) -> str:
        return devices.name_of(self.request.META.get("HTTP_USER_AGENT", ""))

    def holds(self, cookie: str) -> Device | None:
        if cookie not in self._held:
            self._held[cookie] = self._open(cookie)
        return self._held[cookie]

    def guest_besides(self, player: Player | None) -> Device | None:
        """The guest who played here before that player came. A pupil shares a tablet, and is never asked."""
        if player and player.is_pupil:
            return None
        found = (self.holds(cookie) for cookie in (LINKED, GUEST))
        return next((each for each in found if each and each.player.is_guest and each.player != player), None)

    def give(self, cookie: str, device: Device, token: str) -> None:
        self._held[cookie], self._tokens[cookie] = device, token
        self.__dict__.pop("player", None)

    def look_again(self) -> None:
        """After a change that may have ended one of its devices."""
        self._held.clear()
        self.__dict__.pop("player", None)
        for cookie in (LINKED, GUEST):
            self.holds(cookie)

    def unlink(self) -> None:
        if linked := self.holds(LINKED):
            devices.end(linked.player, linked.pk)
            self._held[LINKED] = self._tokens[LINKED] = None
            self.__dict__.pop("player", None)

    def sign_out(self, response: HttpResponseBase) -> None:
        """Make way for a player who comes by a link or a card. The browser's own guest stays, out of sight."""
        if self.request.user.is_authenticated:
            logout(self.request)
        cookies.forget_account(response)
        self.unlink()

    def keep_only_guests(self) -> None:
        """A sign-in or a sign-out ends a pupil or a linked account. A guest has no other way back, so they stay."""
        if (linked := self.holds(LINKED)) and not linked.player.is_guest:
            self.unlink()

    def note_visit(self) -> None:
        """Once a day, renew the cookie of whoever plays."""
        device, today = self.device, timezone.now().date()
        if device and device.seen != today:
            self.renew(LINKED if device == self.holds(LINKED) else GUEST, device.player, today)
            device.seen = today

    def renew(self, cookie: str, player: Player, today: date) -> None:
        if token := self._tokens.setdefault(cookie, self.request.COOKIES.get(cookie)):
            with transaction.atomic():
                guests.note_visit(player, today)
                devices.note_visit(token, today)

    def write(self, response: HttpResponseBase) -> None:
        for name, token in self._tokens.items():
            cookies.set_secret(response, name, token)
        if self._left:
            cookies.tell_left(response, self._left)
        linked = self._held.get(LINKED)
        if not (linked or LINKED in self._tokens) or self.request.user.is_authenticated:
            return
        if not linked:
            cookies.forget_account(response)
        elif LINKED in self._tokens or cookies.named_after(self.request, response) != str(linked.player.uuid):
            cookies.name_linked(response, linked.player)

    def _open(self, cookie: str) -> Device | None:
        token = self._tokens.get(cookie, self.request.COOKIES.get(cookie))
        if not token and cookie == GUEST and (earlier := self.request.session.get(_IN_SESSION)):
            if found := guests.from_session(earlier, self.name, timezone.now()):
                token = self._tokens[cookie] = found[1]
            else:
                del self.request.session[_IN_SESSION]
        if not token:
            return None
        device = devices.find(token)
        if cookie == LINKED and self.request.COOKIES.get(cookies.AWAY) == devices.player_in(token):
            # The cookie is left alone, since this reply could overtake the one that lets the next pupil in.
            if device and not device.has_ended:
                devices.end(device.player, device.pk)
            return None
        if device and device.opens:
            return device
        if device and device.player.deleted:
            device = None
        # A cookie that is merely unknown has expired, or is newer than a backup. Its browser may hold the only copy.
        if (device or deletion.is_marked(devices.key_of(token))) and not self._left:
            self._leave(cookie, token, device.player if device else None)
        return None

    def _leave(self, cookie: str, token: str, heir: Player | None) -> None:
        space = cookies.GUEST_SPACE if cookie == GUEST else devices.player_in(token)
        self._tokens[cookie] = None
        self._left = cookies.Leaving(space, heir.uuid if heir else None)
        if cookie == GUEST:
            self.request.session.pop(_IN_SESSION, None)


def browser_of(request: HttpRequest) -> Browser:
    if not (browser := request.META.get(_IN_META)):
        browser = request.META[_IN_META] = Browser(request)
    assert isinstance(browser, Browser)
    return browser


def write_cookies(request: HttpRequest, response: HttpResponseBase) -> None:
    """A public page never asks who is there, and so sets none."""
    if browser := request.META.get(_IN_META):
        browser.write(response)
