import { readFileSync } from "node:fs";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { findProgram } from "./programs.js";

export const chromiumPath = findProgram("chromium", "chromium-browser", "google-chrome");

/**
 * Gives a function that opens a page. A console error, or a request to any other host, fails the test. With `mayFail`,
 * the test itself makes requests fail.
 */
export function useBrowser() {
  let browser;
  const [contexts, faults] = [[], []];
  beforeAll(async () => {
    const args = ["--disable-background-networking", "--disable-component-update", "--disable-quic", "--disable-gpu"];
    browser = await chromium.launch({ executablePath: chromiumPath, args });
  }, 60_000);
  afterEach(async () => {
    await Promise.all(contexts.splice(0).map((context) => context.close()));
    expect(faults.splice(0)).toEqual([]);
  });
  afterAll(() => browser?.close());
  return async (url, { prepare = undefined, mayFail = false, ...options } = {}) => {
    const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, ...options });
    contexts.push(context);
    context.setDefaultTimeout(30_000);
    await context.route(
      (address) => address.origin !== new URL(url).origin,
      (route) => {
        faults.push(`A request went to ${route.request().url()}`);
        return route.abort();
      },
    );
    const page = await context.newPage();
    const isExpected = (text) => mayFail && text.startsWith("Failed to load resource");
    page.on("console", (log) => log.type() === "error" && !isExpected(log.text()) && faults.push(log.text()));
    page.on("pageerror", (error) => faults.push(error.stack));
    await prepare?.(page);
    await page.goto(url);
    return page;
  };
}

export function expectText(locator) {
  return expect.poll(() => locator.allInnerTexts().then((texts) => texts.join("\n")));
}

/** No serious fault that axe can find, and nothing wider than the window. */
export async function expectUsable(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => globalThis.axe.run());
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  expect(serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
}

export async function downloaded(page, buttonName) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: buttonName, exact: true }).click(),
  ]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}
