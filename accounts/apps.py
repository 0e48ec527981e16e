from django.apps import AppConfig


class AccountsConfig(AppConfig):
    name = "accounts"

    def ready(self) -> None:
        from . import claims, deletion, ownership, sign_ins  # noqa: F401 - each connects its receivers
