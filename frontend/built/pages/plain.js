import{jc as r}from"../parts/chunk-GWBE7H5S.js";r();
