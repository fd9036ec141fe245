#!/usr/bin/env node
// Runs the bundled command from bytecode made at build time, which saves a third of a short run.
// Another version of Node rejects the bytecode, and compiles the source as usual.
const { existsSync, readFileSync, writeFileSync } = require("node:fs");
const { Script } = require("node:vm");

const [filename, cacheFile] = [`${__dirname}/command.cjs`, `${__dirname}/command.cache`];
const cachedData = existsSync(cacheFile) ? readFileSync(cacheFile) : undefined;
const script = new Script(`(function (require, __dirname) {${readFileSync(filename, "utf8")}\n})`, {
  filename,
  cachedData,
});
if (process.env.MAZESHEET_WRITE_BYTECODE) process.on("exit", () => writeFileSync(cacheFile, script.createCachedData()));
script.runInThisContext()(require, __dirname);
