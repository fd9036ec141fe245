import { expect, it } from "vitest";
import { convert, soffice } from "../../support/libreoffice.js";
import { ROUTE } from "./fixtures.js";
import { blue, cleared, looksOf, original, trailOf } from "./varied.js";

it.skipIf(!soffice)("clearing still works after LibreOffice has saved the file", async () => {
  const saved = await convert({ blue }, "xlsx");
  expect((await trailOf(saved.blue)).sort()).toEqual(ROUTE.toSorted());
  const [was, is] = [await looksOf(original), await looksOf(await cleared(saved.blue))];
  for (const address of ROUTE) expect(is[address], address).toEqual(was[address]);
});
