// Makes the example files with the built command. Run `npm run build` first.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createWorkbook, fromArray, liveSheet } from "../dist/lib/index.js";
import { dungeon } from "./dungeon.mjs";
import { testPhotos } from "./test-photos.mjs";
import { valley } from "./valley.mjs";
import { warehouse } from "./warehouse.mjs";

function mazesheet(line, input = "") {
  const command = ["dist/bin/mazesheet.cjs", ...line.split(" ")];
  const { status } = spawnSync(process.execPath, command, { input, stdio: ["pipe", "ignore", "inherit"] });
  // Status 1 is an honest no, which one example shows.
  if (status !== 0 && status !== 1) throw new Error(`mazesheet ${line} failed.`);
}

/** A frame with nothing in it but the two ends. */
async function blankLiveSheet(rows, columns) {
  const isFrame = (row, column) => row % (rows - 1) === 0 || column % (columns - 1) === 0;
  const cells = Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => Number(isFrame(row, column))),
  );
  const { edits } = await liveSheet(fromArray(cells, { start: [1, 1], end: [rows - 2, columns - 2] }));
  return createWorkbook(edits);
}

// The start is beside a wall that touches no other, which is where the classic macro circles for ever.
const ISLAND = `
#########################
#     #         #       #
# ### # ####### # ##### #
# #   #       # #     # #
# # ###       # ##### # #
# #     S###  #     # # #
# ####   # #  ##### # # #
#    #   #          #   #
#### #   #####  ####### #
#    #          #     # #
# ############### ### # #
#                 #E    #
#########################`;

mazesheet("convert - -o examples/island.xlsx", ISLAND);
mazesheet("walk examples/island.xlsx --animate -o examples/island-replay.xlsx");
mazesheet("walk examples/island.xlsx --animate -o docs/island.gif");
mazesheet("generate --size 15x25 --seed example -o examples/borders.xlsx");
mazesheet("generate --size 10x14 --style blocks --braid 0.4 --seed example -o examples/loops.xlsx");
mazesheet("generate --size 8x12 --style blocks --braid 0.5 --seed example --live -o examples/live.xlsx");
mazesheet("walk examples/island.xlsx --live -o examples/live-walker.xlsx");
writeFileSync("examples/live-blank.xlsx", await blankLiveSheet(21, 31));
mazesheet("x generate --size 10 --seed example -o examples/puzzle-x.xlsx");

writeFileSync("examples/dungeon.xlsx", await dungeon());
writeFileSync("examples/valley.xlsx", await valley());
writeFileSync("examples/warehouse.xlsx", await warehouse());
mazesheet("solve examples/warehouse.xlsx --arrows --start Dock --end Pack --tour Picks!A:A -o docs/gallery/tour.svg");

const LEVEL = `
###################
#S    #   #P#     #
##### # # # # ### #
#a  #   #   #   #b#
# # ########### ###
# #     A  ~~~~   #
# ####### #~~#~## #
#     #P# #~~~~#  #
# ### # # #~#~~#B##
#   #   #  ~~~~# E#
###################`;
writeFileSync("examples/level.txt", `${LEVEL.trim()}\n`);
mazesheet("solve examples/level.txt --portal P --door A=a --door B=b --ice ~ -o docs/gallery/level.svg");

const GENERATORS =
  "backtracker hunt-and-kill kruskal prim wilson aldous-broder growing-tree eller sidewinder binary-tree division";
const gallery = {
  ...Object.fromEntries(GENERATORS.split(" ").map((name) => [name, `--size 16x16 --algorithm ${name}`])),
  blocks: "--size 9x9 --style blocks",
  hex: "--shape hex --size 16x14",
  triangle: "--shape triangle --size 12x21",
  circle: "--shape circle --size 9",
  word: "--mask ANNA",
};
mkdirSync("docs/gallery", { recursive: true });
for (const [name, options] of Object.entries(gallery)) {
  mazesheet(`generate ${options} --seed gallery -o docs/gallery/maze.maze.json`);
  mazesheet(`solve docs/gallery/maze.maze.json -o docs/gallery/${name}.svg`);
}
rmSync("docs/gallery/maze.maze.json");
mazesheet("x solve examples/puzzle-x.xlsx -o docs/gallery/puzzle-x.svg");
mazesheet("stars generate --size 10 --difficulty hard --seed example -o examples/stars.xlsx");
mazesheet("stars solve examples/stars.xlsx -o docs/gallery/stars.svg");

mazesheet("generate --weave --size 14x14 --seed gallery -o docs/gallery/maze.maze.json");
mazesheet("solve docs/gallery/maze.maze.json -o docs/gallery/weave.svg");
rmSync("docs/gallery/maze.maze.json");
mazesheet("generate --rounded --shape hex --size 12x11 --seed gallery -o docs/gallery/rounded.svg");
mazesheet("generate --message Congratulations --size 8x8 --seed gallery -o docs/gallery/message.svg");
mazesheet("generate --theme dinosaurs --age 8 --seed gallery -o docs/gallery/fitted.svg");
mazesheet("generate --size 10x12 --seed gallery --animate -o docs/gallery/carving.gif");

// These need poppler's pdftoppm, and the pictures of sheets need LibreOffice.
const folder = mkdtempSync(join(tmpdir(), "mazesheet-"));
const picture = (pdf, page, name, dots) =>
  execFileSync(
    "pdftoppm",
    [..."-png -singlefile -f".split(" "), page, "-r", dots, join(folder, pdf), `docs/gallery/${name}`].map(String),
  );
for (const [theme, flags] of Object.entries({ space: "--age 8", sea: "--age 6", elegant: "--trim 6x9" })) {
  mazesheet(
    `book --theme ${theme} ${flags} --pages 120 --seed gallery --cover ${join(folder, "cover.pdf")} -o ${join(folder, "book.pdf")}`,
  );
  picture("cover.pdf", 1, `${theme}-cover`, 50);
  picture("book.pdf", 60, `${theme}-page`, 50);
}
const WHOLE_SHEETS = 'pdf:calc_pdf_Export:{"SinglePageSheets":{"type":"boolean","value":"true"}}';
const sheetPicture = (line, page, name) => {
  mazesheet(`${line} -o ${join(folder, "sheet.xlsx")}`);
  execFileSync("soffice", ["--headless", "--convert-to", WHOLE_SHEETS, "sheet.xlsx"], { cwd: folder });
  picture("sheet.pdf", page, name, 96);
};
sheetPicture("check examples/dungeon.xlsx", 1, "dungeon");
sheetPicture(
  "solve examples/warehouse.xlsx --arrows --start Dock --tour Orders[Bay] --by Orders[Order] --traffic",
  6,
  "traffic",
);
rmSync(folder, { recursive: true });

// A photo is made as the tests make theirs.
const { photoOf } = await testPhotos();
writeFileSync(
  "examples/photo.jpg",
  (
    await photoOf({
      shape: "circle",
      page: "plain",
      faults: ["tilt", "perspective", "shadow"],
      seed: "example",
      size: [720, 960],
    })
  ).bytes,
);
mazesheet("solve examples/photo.jpg -o docs/gallery/photo.jpg");
