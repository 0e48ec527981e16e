"""Reading settings from the environment, with errors that name the setting."""

import os
import re
import secrets
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import urlsplit

import environ
from django.core.exceptions import ImproperlyConfigured

T = TypeVar("T")

_LOCAL_HOSTS = {"localhost", ".localhost", "127.0.0.1", "[::1]"}


def setting(name: str, default: T, parse: Callable[[str], T], expected: str) -> T:
    text = os.environ.get(name, "").strip()
    try:
        return parse(text) if text else default
    except (ValueError, KeyError, OSError, ImproperlyConfigured):
        # The value stays out of the message, since addresses carry passwords.
        raise ImproperlyConfigured(f"{name} must be {expected}.") from None


def text(name: str, default: str = "") -> str:
    return os.environ.get(name, "").strip() or default


def number(name: str, default: int, *, least: int) -> int:
    def parse(value: str) -> int:
        if int(value) < least:
            raise ValueError(value)
        return int(value)

    return setting(name, default, parse, f"a whole number, {least} or more")


def flag(name: str, default: bool) -> bool:
    words = {"true": True, "1": True, "yes": True, "false": False, "0": False, "no": False}
    return setting(name, default, lambda value: words[value.lower()], "true or false")


def address(name: str, schemes: tuple[str, ...], example: str) -> str:
    def parse(value: str) -> str:
        if urlsplit(value).scheme not in schemes or urlsplit(value).port == 0:
            raise ValueError(value)
        return value

    return setting(name, "", parse, f"an address such as {example}")


def email(value: str) -> str:
    if not re.fullmatch(r"[^@\s<>,]+@[^@\s<>,]+\.\w+", value):
        raise ValueError(value)
    return value


def text_in(name: str) -> str:
    return Path(name).expanduser().read_text(encoding="utf-8-sig").strip()


def origins(value: str) -> list[str]:
    """They go into a header, so nothing else may pass."""
    found = [each.removesuffix("/") for each in value.lower().replace(",", " ").split()]
    if not all(re.fullmatch(r"https?://(\*\.)?[a-z0-9-]+(\.[a-z0-9-]+)*(:[0-9]{1,5})?", each) for each in found):
        raise ValueError(value)
    return found


def is_public(hosts: list[str]) -> bool:
    """Say whether any host is a name on the internet, rather than this machine or its neighbours."""
    return any(
        host not in _LOCAL_HOSTS and not host.endswith(".local") and not host.replace(".", "").isdigit()
        for host in hosts
    )


def data_folder() -> Path:
    folder = Path(text("DATA_DIR", "tatami-data")).expanduser().resolve()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise ImproperlyConfigured(f"DATA_DIR must be a folder that can be written to: {error}.") from None
    return folder


def stored_secret(path: Path) -> str:
    """Return the key in the file, making one first if need be. Processes that race all get the same."""
    if not path.exists():
        with tempfile.NamedTemporaryFile("w", dir=path.parent) as draft, suppress(FileExistsError):
            draft.write(secrets.token_urlsafe(50))
            draft.flush()
            os.link(draft.name, path)
    return path.read_text().strip()


def database(url: str, folder: Path, *, pooled: bool) -> dict[str, Any]:
    config: dict[str, Any] = environ.Env.db_url_config(url or f"sqlite:///{folder / 'tatami.sqlite3'}")
    options = config.setdefault("OPTIONS", {})
    if "sqlite" in config["ENGINE"]:
        if not url:
            config["NAME"] = str(folder / "tatami.sqlite3")  # A folder's name may hold ? or #.
        # Deferred transactions fail, and do not wait, when two try to write.
        options.update(transaction_mode="IMMEDIATE", timeout=20, init_command="PRAGMA journal_mode=WAL")
        return config | {"CONN_MAX_AGE": None}  # Opening one costs a fifth of a sync.
    options.setdefault("connect_timeout", 3)
    if pooled:
        # The pool doubles its wait between tries. Giving up soon lets the first request after an outage try afresh.
        options["pool"] = {"min_size": 1, "max_size": 8, "max_idle": 60, "timeout": 3, "reconnect_timeout": 2}
    return config | {"CONN_MAX_AGE": 0, "CONN_HEALTH_CHECKS": True}


def mail_server(url: str) -> dict[str, Any]:
    config: dict[str, Any] = environ.Env.email_url_config(url)
    # django-environ takes smtps to mean STARTTLS, which is right only on the ports that begin in plain text.
    if urlsplit(url).scheme == "smtps" and config["EMAIL_PORT"] not in (25, 587):
        config |= {"EMAIL_USE_TLS": False, "EMAIL_USE_SSL": True}
    return config


def openid_providers() -> list[dict[str, Any]]:
    """Read each OIDC_<NAME>_URL with its client id, secret and label."""
    providers = []
    for key in sorted(os.environ):
        if not (key.startswith("OIDC_") and key.endswith("_URL") and text(key)):
            continue
        prefix = key.removesuffix("URL")
        name = prefix.removeprefix("OIDC_").rstrip("_").lower()
        for part in ("CLIENT_ID", "SECRET"):
            if not text(prefix + part):
                raise ImproperlyConfigured(f"{prefix}{part} must be set, since {key} is.")
        providers.append(
            {
                "provider_id": name,
                "name": text(prefix + "LABEL", name.title()),
                "client_id": text(prefix + "CLIENT_ID"),
                "secret": text(prefix + "SECRET"),
                "settings": {"server_url": address(key, ("https", "http"), "https://id.example.com").rstrip("/")},
            }
        )
    return providers
