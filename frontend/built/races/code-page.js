import{mb as o}from"../parts/chunk-D7VEDTLM.js";import{jc as r}from"../parts/chunk-GWBE7H5S.js";r();o();
