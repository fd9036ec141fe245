// Makes the example files with the built command. Run `npm run build` first.
import { execFileSync } from "node:child_process";

function mazesheet(line, input = "") {
  execFileSync(process.execPath, ["dist/bin/mazesheet.js", ...line.split(" ")], {
    input,
    stdio: ["pipe", "ignore", "inherit"],
  });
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
mazesheet("generate --size 15x25 --seed example -o examples/borders.xlsx");
mazesheet("generate --size 10x14 --style blocks --braid 0.4 --seed example -o examples/loops.xlsx");
mazesheet("x generate --size 10 --seed example -o examples/puzzle-x.xlsx");
