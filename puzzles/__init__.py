"""Which boards exist. Nothing here knows about players."""
