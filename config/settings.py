"""Every setting, driven by the environment. .env.example lists what a host can set."""

import sys
from datetime import date
from pathlib import Path
from typing import Any

from csp.constants import NONE, SELF, UNSAFE_INLINE
from django.core.exceptions import ImproperlyConfigured

from frontend import brand, bundle, compiling
from frontend.release import RELEASE
from play import features

from . import environment as env

SITE_NAME = env.text("SITE_NAME", "Tatami")
SITE_COLOUR = env.setting("SITE_COLOUR", "", brand.read_colour, "a colour such as #1a4f8b")
SITE_LOGO = env.setting(
    "SITE_LOGO", None, brand.read_logo, "a PNG, JPEG or WebP file, up to 5 MB and 5,000 pixels a side"
)
CONTACT_EMAIL = env.setting("CONTACT_EMAIL", "", env.email, "an email address")
PRIVACY_TEXT = env.setting("PRIVACY_FILE", "", env.text_in, "a text file in UTF-8")
EMBED_ORIGINS: list[str] = env.setting(
    "EMBED_ORIGINS", [], env.origins, "sites such as https://example.com, with no path, and commas between"
)
LAUNCH_DATE = env.setting("LAUNCH_DATE", date(2026, 4, 1), date.fromisoformat, "a date such as 2026-04-01")
DATA_DIR = env.data_folder()
DATABASE_URL = env.address("DATABASE_URL", ("postgres", "postgresql", "sqlite"), "postgres://user:password@host/tatami")
REDIS_URL = env.address("REDIS_URL", ("redis", "rediss"), "redis://host:6379/0")
EMAIL_URL = env.address("EMAIL_URL", ("smtp", "smtps", "smtp+tls", "smtp+ssl"), "smtp+tls://user:password@host:587")
TRUSTED_PROXY_COUNT = env.number("TRUSTED_PROXY_COUNT", 0, least=0)
WEB_WORKERS = env.number("WEB_WORKERS", 3, least=2)
SOLVER_SLOTS = {"solver": max(1, WEB_WORKERS // 2), "analysis": max(2, WEB_WORKERS // 2)}
POOL_SIZE = env.number("POOL_SIZE", 200 if REDIS_URL else 10, least=1)
GUEST_MEGABYTES = env.number("GUEST_MEGABYTES", 20_000, least=0)
METRICS_TOKEN = env.text("METRICS_TOKEN")
IS_CELERY = "celery" in Path(sys.argv[0]).parts[-2:]

# Security

DEBUG = False
ALLOWED_HOSTS = env.text("ALLOWED_HOSTS", "localhost,127.0.0.1,[::1]").replace(",", " ").split()
IS_PUBLIC = env.is_public(ALLOWED_HOSTS)
if IS_PUBLIC and len(env.text("SECRET_KEY")) < 50:
    raise ImproperlyConfigured(
        "SECRET_KEY must be 50 or more random characters, since ALLOWED_HOSTS names a public host."
    )
SECRET_KEY = env.text("SECRET_KEY") or env.stored_secret(DATA_DIR / "secret-key")

HTTPS = env.flag("HTTPS", IS_PUBLIC)
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = HTTPS
SECURE_HSTS_SECONDS = 365 * 86_400 if HTTPS else 0
# These ask for includeSubDomains and preload, which would bind the other sites under a host's name.
SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
if TRUSTED_PROXY_COUNT:
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
elif HTTPS:
    raise ImproperlyConfigured(
        "TRUSTED_PROXY_COUNT must be 1 or more, since HTTPS is on and only a proxy in front can provide it."
    )
SESSION_COOKIE_AGE = 365 * 86_400
CSRF_COOKIE_AGE = None  # Someone who only looks gets no cookie that outlasts the browser.
CSRF_FAILURE_VIEW = "frontend.errors.csrf_failure"
DATA_UPLOAD_MAX_MEMORY_SIZE = 2 * 1024 * 1024
FILE_UPLOAD_MAX_MEMORY_SIZE = 21 * 1024 * 1024  # So that an editor's picture never touches the disk.
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "img-src": [SELF, "data:", "blob:"],
        "style-src-attr": [UNSAFE_INLINE],  # Patches are placed by style attributes.
        "object-src": [NONE],
        "base-uri": [NONE],
        "frame-ancestors": [NONE],
    }
}

# The application

INSTALLED_APPS = [
    "config",
    "play",
    "accounts",
    "puzzles",
    "frontend",
    "config.apps.AdminConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "allauth",
    "allauth.account",
    "allauth.socialaccount",
    "allauth.socialaccount.providers.openid_connect",
    "rest_framework",
    "drf_spectacular",
]
MIDDLEWARE = [
    "config.health.answer_probes",
    "config.static.trim_headers",
    "config.observing.ObservedRequests",
    "django.middleware.security.SecurityMiddleware",
    "play.caching.remember_today",
    "play.races.polls.answer_polls",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "frontend.language.use_language",
    "config.route_limits.RouteLimits",
    "django.middleware.gzip.GZipMiddleware",
    "play.caching.compress_remembered",
    "config.policy.add_policy",
    "config.server.refusals.answer_refusals",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "accounts.middleware.AccountPages",
    "allauth.account.middleware.AccountMiddleware",
]
ROOT_URLCONF = "config.urls"
TEMPLATES: list[dict[str, Any]] = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": sorted(features.FOLDER.glob("*/templates")),
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
            "builtins": [
                "django.templatetags.i18n",
                "django.templatetags.static",
                "frontend.templatetags.site",
                *features.names_of("tags"),
            ],
        },
    }
]
TIME_ZONE = "UTC"
USE_I18N = True
LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("ja", "日本語"), ("es", "Español"), ("de", "Deutsch")]
CATALOGUES = compiling.SOURCES
LOCALE_PATHS = [compiling.folder_in(DATA_DIR)]
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

# Each release has its own folder of static files, so modules that import each other can be kept for ever.
STATIC_URL = f"/static/{RELEASE}/"
STATIC_ROOT = DATA_DIR / "static" / RELEASE
STATIC_ROOT.mkdir(parents=True, exist_ok=True)
STATICFILES_DIRS = [bundle.BUILT]
STATICFILES_FINDERS = ["django.contrib.staticfiles.finders.FileSystemFinder", "frontend.storage.AdminFinder"]
if SITE_LOGO:
    STATICFILES_FINDERS.insert(0, "frontend.storage.BrandFinder")
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.InMemoryStorage"},
    "staticfiles": {"BACKEND": "frontend.storage.QuickStorage"},
}
KEEPS_OFFLINE = True
WHITENOISE_ALLOW_ALL_ORIGINS = False
WHITENOISE_IMMUTABLE_FILE_TEST = r"^/static/"

# Storage

# Celery's prefork pool closes psycopg's pool after every task.
DATABASES = {"default": env.database(DATABASE_URL, DATA_DIR, pooled=not IS_CELERY)}
CACHES: dict[str, dict[str, Any]] = {
    name: {
        "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
        "LOCATION": name,
        "OPTIONS": {"MAX_ENTRIES": 10_000},
    }
    for name in ("default", "process")
}
if REDIS_URL:
    CACHES["default"] = {
        "BACKEND": "config.cache.RedisOrLocalCache",
        "LOCATION": REDIS_URL,
        "OPTIONS": {"socket_timeout": 0.25, "socket_connect_timeout": 0.25},
    }

# Background work

if IS_CELERY and not REDIS_URL:
    raise ImproperlyConfigured("REDIS_URL must be set for Celery. Without it, `tatami serve` does this work.")
CELERY_BROKER_URL = REDIS_URL
CELERY_BROKER_TRANSPORT_OPTIONS = {
    "visibility_timeout": 120,  # How long a dead worker's task waits for another.
    "socket_timeout": 5,
    "socket_connect_timeout": 5,
}
CELERY_BROKER_CONNECTION_RETRY_ON_STARTUP = True
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_TASK_IGNORE_RESULT = True
CELERY_TASK_PUBLISH_RETRY = False
CELERY_TASK_ACKS_LATE = CELERY_TASK_REJECT_ON_WORKER_LOST = True
CELERY_TASK_TIME_LIMIT = 100
CELERY_WORKER_PREFETCH_MULTIPLIER = 1
CELERY_WORKER_HIJACK_ROOT_LOGGER = False
CELERY_WORKER_CANCEL_LONG_RUNNING_TASKS_ON_CONNECTION_LOSS = False
CELERY_BEAT_SCHEDULER = "celery.beat:Scheduler"  # It keeps no file: the database says what is due.

# Accounts

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = ["allauth.account.auth_backends.AuthenticationBackend"]
PASSWORD_HASHERS = ["django.contrib.auth.hashers.Argon2PasswordHasher"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("MinimumLength", "CommonPassword", "NumericPassword")
]
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = ACCOUNT_LOGOUT_REDIRECT_URL = "today"
ACCOUNT_ADAPTER = "accounts.adapter.AccountAdapter"
ACCOUNT_FORMS = {
    "login": "accounts.forms.LoginForm",
    "signup": "accounts.forms.SignupForm",
    "request_login_code": "accounts.forms.RequestCodeForm",
    "confirm_login_code": "accounts.forms.SignInCodeForm",
    "confirm_reauthentication_code": "accounts.forms.SignInCodeForm",
    "reset_password_from_key": "accounts.forms.NewPasswordForm",
    "change_password": "accounts.forms.ChangePasswordForm",
}
ACCOUNT_EMAIL_NOTIFICATIONS = True
ACCOUNT_USER_MODEL_USERNAME_FIELD = None
ACCOUNT_LOGIN_METHODS = {"email"}
ACCOUNT_SIGNUP_FIELDS = ["email*", "password1*"]
ACCOUNT_EMAIL_VERIFICATION = "none"  # accounts/claims.py does it.
ACCOUNT_PASSWORD_RESET_TOKEN_GENERATOR = "accounts.reset_links.ResetTokens"
ACCOUNT_LOGIN_ON_PASSWORD_RESET = True
ACCOUNT_LOGIN_BY_CODE_ENABLED = True
ACCOUNT_LOGIN_BY_CODE_TIMEOUT = 600
ACCOUNT_REAUTHENTICATION_REQUIRED = True
ACCOUNT_EMAIL_SUBJECT_PREFIX = f"{SITE_NAME}: "
# A classroom shares one address, so the tight limits are those for each email and each user.
ACCOUNT_RATE_LIMITS = {
    "signup": "120/m/ip",
    "login": "180/m/ip",
    "login_failed": "120/m/ip,5/5m/key",
    "request_login_code": "120/m/ip,3/m/key",
    "confirm_email": "5/m/key",
    "enter_code": "10/h/key",
    "reset_password": "120/m/ip,5/m/key",
    "reset_password_from_key": "120/m/ip",
}
SOCIALACCOUNT_ADAPTER = "accounts.providers.ProviderAdapter"
SOCIALACCOUNT_AUTO_SIGNUP = False
SOCIALACCOUNT_PROVIDERS = {"openid_connect": {"OAUTH_PKCE_ENABLED": True, "APPS": env.openid_providers()}}

DEFAULT_FROM_EMAIL = env.text("EMAIL_FROM", f"tatami@{ALLOWED_HOSTS[0].lstrip('.*') or 'localhost'}")
EMAIL_BACKEND = "django.core.mail.backends.console.EmailBackend"
EMAIL_TIMEOUT = 5
if EMAIL_URL:
    globals().update(env.mail_server(EMAIL_URL))

PUSH_SERVICES = {
    "google": r"https://fcm\.googleapis\.com",
    "mozilla": r"https://[a-z0-9-]+\.push\.services\.mozilla\.com",
    "apple": r"https://[a-z0-9-]+\.push\.apple\.com",
    "microsoft": r"https://[a-z0-9-]+\.notify\.windows\.com",
}
"""The only origins that reminders go to. No variable changes them, since a player names the address."""

# The API

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": ["play.api.access.SessionWithCsrfForAll"],
    "DEFAULT_PARSER_CLASSES": ["play.api.access.CheckedJSONParser"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_THROTTLE_CLASSES": ["play.api.throttle.PlayerThrottle"],
    "DEFAULT_SCHEMA_CLASS": "play.api.schema.SchemaWithErrors",
    "EXCEPTION_HANDLER": "play.api.errors.handle",
}
SPECTACULAR_SETTINGS = {
    "TITLE": f"{SITE_NAME} API",
    "VERSION": "1",
    "SERVE_AUTHENTICATION": [],
    "ENUM_NAME_OVERRIDES": {
        "LanguageEnum": [code for code, _ in LANGUAGES],
        "DifficultyEnum": "puzzles.models.DIFFICULTY_CHOICES",
        "RaceStateEnum": "play.races.models.RaceState",
        "ReactionEnum": "play.groups.models.Cheer",
        "PlayerKindEnum": "accounts.models.Kind",
        "OfferStatusEnum": "play.create.offers.OfferStatus",
        "GroupStatusEnum": "play.groups.bodies.STATUSES",
    },
}

_LEVELS = {name: name.upper() for name in ("info", "warning", "error")}
LOG_LEVEL = env.setting(
    "LOG_LEVEL",
    "INFO" if DATABASE_URL else "WARNING",
    lambda name: _LEVELS[name.lower()],
    "info, warning or error",
)
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"json": {"()": "config.logs.JsonFormatter"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "json"}},
    "root": {"handlers": ["console"], "level": LOG_LEVEL},
    "loggers": {"django": {"level": "ERROR"}},
}
