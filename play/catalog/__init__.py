"""The numbered boards: the catalog of Patches, the library of Shikaku, and Masters."""
