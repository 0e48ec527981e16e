// Reads {name: [before, after]}, and prints the names whose two scripts differ in a token or in how they are parsed.

import { readFileSync } from "node:fs";
import ts from "typescript";

/** @param {string} text */
function treeOf(text) {
  const file = ts.createSourceFile("script.js", text, ts.ScriptTarget.Latest, true);
  const walk = (node) => {
    const children = node.getChildren().filter((child) => !ts.isJSDoc(child));
    return [node.kind, children.length ? children.map(walk) : ts.isToken(node) && node.getText()];
  };
  return JSON.stringify([...file.statements].map(walk));
}

const scripts = Object.entries(JSON.parse(readFileSync(0, "utf8")));
console.log(JSON.stringify(scripts.filter(([, [a, b]]) => treeOf(a) !== treeOf(b)).map(([name]) => name)));
