import{yb as r}from"../parts/chunk-I5X6W76T.js";r();
