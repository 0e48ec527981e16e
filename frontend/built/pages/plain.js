import{Mb as r}from"../parts/chunk-NAS2QT5S.js";r();
