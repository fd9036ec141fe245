// The longest time for which the web app does not answer, during its heaviest jobs. It needs Chromium on the PATH.
import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chromium } from "playwright-core";
import { createWorkbook, drawMaze, generate } from "../dist/lib/index.js";
import { printTable, time } from "./measure.mjs";

const blocks = (rows) => generate({ rows, style: "blocks", seed: "page" });
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const download = (page, name) => Promise.all([page.waitForEvent("download"), press(page, name)]);

function htmlOf({ placed: { maze } }) {
  const cells = Array.from(maze.kinds, (kind) => (kind ? "<td class=wall></td>" : "<td></td>"));
  const { rows, columns } = maze.grid;
  [cells[columns + 1], cells[cells.length - columns - 2]] = ["<td>Start</td>", "<td>End</td>"];
  const lines = Array.from({ length: rows }, (_, row) => cells.slice(row * columns, (row + 1) * columns).join(""));
  return `<style>.wall {background:black}</style><table><tr>${lines.join("<tr>")}</table>`;
}

/** Each gets its input into the page, which is not timed, and gives the job itself. */
const JOBS = {
  "Make a PDF of 500 mazes and 500 boards": async (page) => {
    await page.getByRole("link", { name: "Book" }).click();
    return async () => {
      for (const name of ["Mazes", "Puzzle X boards"]) await page.getByLabel(name, { exact: true }).fill("500");
      await download(page, "Download the PDF");
    };
  },
  "Paste 501 x 501 cells, and walk them": async (page) => {
    const data = await page.evaluateHandle(
      (html) => {
        const own = new DataTransfer();
        own.setData("text/html", html);
        return own;
      },
      htmlOf(blocks(250)),
    );
    return async () => {
      await data.evaluate((clipboardData) => dispatchEvent(new ClipboardEvent("paste", { clipboardData })));
      await page.getByText("From B2 to SF500").waitFor();
    };
  },
  "Open 1001 x 1001, walk, correct and download": async (page) => {
    const bytes = await createWorkbook(drawMaze(blocks(500)));
    const data = await page.evaluateHandle((base64) => {
      const own = new DataTransfer();
      own.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], "big.xlsx"));
      return own;
    }, Buffer.from(bytes).toString("base64"));
    return async () => {
      await data.evaluate((dataTransfer) => dispatchEvent(new DragEvent("drop", { dataTransfer })));
      await page.getByText("From C3").waitFor();
      await press(page, "Not right? Correct the reading");
      await page.locator(".beside canvas[tabindex]").waitFor();
      await download(page, "Workbook");
    };
  },
};

/** A timer that is due every millisecond is late by as long as the page stalls. */
function watchStalls() {
  let last = performance.now();
  globalThis.longest = 0;
  setInterval(() => {
    globalThis.longest = Math.max(globalThis.longest, performance.now() - last);
    last = performance.now();
  }, 1);
}

export async function benchPage() {
  const command = ["dist/bin/mazesheet.cjs", "serve", "--port", "0", "--json", "--data", ":memory:"];
  const browser = await chromium.launch({ executablePath: String(execSync("command -v chromium")).trim() });
  const server = spawn(process.execPath, command, { stdio: ["ignore", "pipe", "inherit"] });
  const rows = [];
  try {
    const { url } = JSON.parse((await once(server.stdout, "data"))[0]);
    for (const [name, prepare] of Object.entries(JOBS)) {
      const page = await browser.newPage({ reducedMotion: "reduce" });
      page.setDefaultTimeout(120_000);
      await page.goto(`${url}#/maze`);
      await page.getByText("From B2").waitFor();
      const job = await prepare(page);
      await page.evaluate(watchStalls);
      const started = performance.now();
      await job();
      rows.push([name, time(performance.now() - started), time(await page.evaluate(() => globalThis.longest))]);
      await page.close();
    }
  } finally {
    server.kill();
    await browser.close();
  }
  printTable(["In the web app", "Whole job", "Longest stall"], rows);
}
