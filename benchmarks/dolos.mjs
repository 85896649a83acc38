// node dolos.mjs FOLDER OPTIONS FILE...  prints each pair's two files and Dolos's similarity.
// FOLDER is where npm has installed @dodona/dolos-lib.
import { pathToFileURL } from "node:url";
import { readFileSync } from "node:fs";

const [folder, options, ...files] = process.argv.slice(2);
const library = pathToFileURL(`${folder}/node_modules/@dodona/dolos-lib/`);
const { exports } = JSON.parse(readFileSync(new URL("package.json", library)));
const { Dolos } = await import(new URL(exports, library));
const report = await new Dolos({ language: "python", ...JSON.parse(options) }).analyzePaths(files);
const pairs = report.allPairs().map((each) => [each.leftFile.path, each.rightFile.path, each.similarity]);
console.log(JSON.stringify(pairs));
