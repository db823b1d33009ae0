import { readFileSync, writeFileSync } from "node:fs";
import { NodeCompiler } from "@myriaddreamin/typst-ts-node-compiler";

const compiler = NodeCompiler.create({ fontArgs: [{ fontPaths: ["fonts"] }] });
writeFileSync("typst.pdf", compiler.pdf({ mainFileContent: readFileSync("book.typ", "utf8") }));
