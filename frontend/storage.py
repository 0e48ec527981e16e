"""Collecting static files: ours as they were built, and the admin's."""

from typing import Any

from django.contrib.staticfiles.finders import AppDirectoriesFinder
from whitenoise.storage import CompressedStaticFilesStorage


class AdminFinder(AppDirectoriesFinder):
    """Our own static folder holds sources, which are not served."""

    def __init__(self) -> None:
        super().__init__(app_names=["django.contrib.admin"])


class QuickStorage(CompressedStaticFilesStorage):  # type: ignore[misc]
    def post_process(self, paths: dict[str, Any], dry_run: bool = False, **options: Any) -> Any:
        """Django's admin is most of the bytes, and Brotli would take seconds over it at a first start."""
        gzip = self.create_compressor(use_brotli=False, quiet=True)
        admin = {name for name in paths if name.startswith("admin/")}
        for name in [] if dry_run else filter(gzip.should_compress, admin):
            gzip.compress(self.path(name))
        return super().post_process(dict.fromkeys(paths.keys() - admin), dry_run, **options)
