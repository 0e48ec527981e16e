import{$ as c,Z as a,_ as b,aa as d}from"./chunk-D7VEDTLM.js";import"./chunk-GWBE7H5S.js";export{a as ownSync,d as syncOwnBoards,c as syncOwnBoardsSoon,b as tidyOwnBoards};
