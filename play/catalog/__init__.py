"""The numbered boards: the catalog of Patches, and the library of Shikaku."""
