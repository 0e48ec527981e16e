"""Collecting static files: ours as they were built, and the admin's."""

from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.staticfiles.finders import AppDirectoriesFinder, BaseStorageFinder
from django.core.files.storage import FileSystemStorage
from whitenoise.storage import CompressedStaticFilesStorage

from . import brand


class AdminFinder(AppDirectoriesFinder):
    """Our own static folder holds sources, which are not served."""

    def __init__(self) -> None:
        super().__init__(app_names=["django.contrib.admin"])


class BrandFinder(BaseStorageFinder):
    """A host's logo, under the names of our own icons."""

    def __init__(self) -> None:
        folder = Path(settings.STATIC_ROOT, "brand")
        folder.mkdir(parents=True, exist_ok=True)
        for name, content in brand.files_from(settings.SITE_LOGO).items():
            (folder / name).write_bytes(content)
        super().__init__(FileSystemStorage(folder))


class QuickStorage(CompressedStaticFilesStorage):  # type: ignore[misc]
    def post_process(self, paths: dict[str, Any], dry_run: bool = False, **options: Any) -> Any:
        """Django's admin is most of the bytes, and Brotli would take seconds over it at a first start."""
        gzip = self.create_compressor(use_brotli=False, quiet=True)
        admin = {name for name in paths if name.startswith("admin/")}
        for name in [] if dry_run else filter(gzip.should_compress, admin):
            gzip.compress(self.path(name))
        return super().post_process(dict.fromkeys(paths.keys() - admin), dry_run, **options)
