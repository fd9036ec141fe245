import type { HttpBindings } from "@hono/node-server";
import { type Context, Hono, type MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { HTTPException } from "hono/http-exception";
import * as z from "zod/mini";
import { dailyOrder } from "../jobs/boards/daily.js";
import { KIND_IDS } from "../puzzles/board.js";
import { KINDS } from "../puzzles/index.js";
import { dayOf, GAME_HOURS, isNickname, LONGEST_NICKNAME, type Ranking } from "../puzzles/ranked.js";
import { Games } from "./games.js";
import type { ScoreStore, StoredGame } from "./score-store.js";

/** Far more than any request of ours. */
const MOST_BODY_BYTES = 4096;
/** For one address. A class of 40 behind it could each make a request every second. */
const MOST_REQUESTS_A_MINUTE = 2400;

const CODES = {
  400: "bad-request",
  403: "forbidden",
  404: "not-found",
  409: "conflict",
  413: "too-large",
  422: "wrong-answer",
  429: "too-many-requests",
  500: "internal",
} as const;
const SIZE_RULE = `"size" must be one of ${KINDS.x.ranked.sizes.join(", ")}.`;

function refuse(status: keyof typeof CODES, message: string): never {
  throw new HTTPException(status, { message });
}

function tableOf({ kind: asked = "x", size, day }: { kind?: unknown; size?: unknown; day?: unknown }): Ranking {
  const kind = KIND_IDS.find((id) => id === asked) ?? refuse(400, `"kind" must be one of ${KIND_IDS.join(", ")}.`);
  if (day !== undefined) {
    const date = z.iso.date().safeParse(day).data ?? refuse(400, '"day" must be a date such as 2027-01-31.');
    return { kind, size: dailyOrder(kind, date).size, day: date };
  }
  const { sizes } = KINDS[kind].ranked;
  return {
    kind,
    size: sizes.find((ranked) => ranked === size) ?? refuse(400, `"size" must be one of ${sizes.join(", ")}.`),
  };
}

async function bodyOf<Body>(context: Context, shape: z.ZodMiniType<Body>, rule: string): Promise<Body> {
  const text = await context.req.text();
  try {
    return shape.parse(JSON.parse(text));
  } catch {
    return refuse(400, rule);
  }
}

function rateLimit(now: () => number): MiddlewareHandler {
  const counts = new Map<string | undefined, number>();
  let minuteStart = now();
  return (context, next) => {
    if (now() - minuteStart >= 60_000) {
      counts.clear();
      minuteStart = now();
    }
    const address = (context.env as HttpBindings | undefined)?.incoming.socket.remoteAddress;
    const count = (counts.get(address) ?? 0) + 1;
    counts.set(address, count);
    if (count <= MOST_REQUESTS_A_MINUTE) return next();
    context.header("Retry-After", "60");
    return refuse(429, "Too many requests from this address. Try again in a minute.");
  };
}

/** It never runs backwards, and means the same after a restart. */
const steadyClock = (): number => performance.timeOrigin + performance.now();

/** The score table's routes. The server deals the board, keeps the clock and checks the answer. */
export function scoreApi(store: ScoreStore, now = steadyClock): Hono {
  const games = new Games(store, now);
  const gameOf = (id: string): StoredGame =>
    games.get(id) ??
    refuse(
      404,
      `That game is unknown, or more than ${GAME_HOURS.ranked} hours old (${GAME_HOURS.daily} for a daily one). Start a new one.`,
    );
  return new Hono()
    .use(rateLimit(now))
    .use((context, next) =>
      context.req.method === "POST" && context.req.header("Sec-Fetch-Site") === "cross-site"
        ? refuse(403, "Other sites cannot play here.")
        : next(),
    )
    .use(
      bodyLimit({
        maxSize: MOST_BODY_BYTES,
        onError: () => refuse(413, `A request may hold at most ${MOST_BODY_BYTES} bytes.`),
      }),
    )
    .post("/games", async (context) => {
      const table = tableOf(await bodyOf(context, z.record(z.string(), z.unknown()), SIZE_RULE));
      const today = dayOf(now());
      if (table.day && table.day !== today) refuse(400, `Only the board of today, ${today} in UTC, can be started.`);
      const { id, rows } = games.deal(table);
      return context.json({ id, rows });
    })
    .post("/games/:id/finish", async (context) => {
      const { columns, waited } = await bodyOf(
        context,
        z.object({ columns: z.array(z.int()), waited: z.optional(z.number()) }),
        '"columns" must list the column of the mark in each row, from 0.',
      );
      const game = gameOf(context.req.param("id"));
      if (!games.finish(game, columns, waited)) refuse(422, "That is not the answer. The game goes on.");
      return context.json({ milliseconds: game.milliseconds });
    })
    .post("/games/:id/score", async (context) => {
      const shape = z.object({ nickname: z.string().check(z.trim(), z.normalize(), z.refine(isNickname)) });
      const { nickname } = await bodyOf(
        context,
        shape,
        `A nickname is 1 to ${LONGEST_NICKNAME} characters on one line.`,
      );
      if (store.saved(context.req.param("id"))) refuse(409, "That game's score is already saved.");
      const {
        id,
        kind,
        day,
        rows,
        milliseconds = refuse(409, "That game is not finished."),
      } = gameOf(context.req.param("id"));
      const standing = store.add(id, { kind, size: rows.length, day }, { nickname, milliseconds });
      return context.json(
        standing ?? refuse(400, "That nickname has a time on this day's board already. Choose another."),
      );
    })
    .get("/games/:id/score", (context) =>
      context.json(store.saved(context.req.param("id")) ?? refuse(404, "No score is saved for that game.")),
    )
    .get("/scores", (context) =>
      context.json({
        scores: store.best(tableOf({ ...context.req.query(), size: Number(context.req.query("size")) })),
      }),
    )
    .all("*", () => refuse(404, "There is no such route."))
    .onError((error, context) => {
      if (!(error instanceof HTTPException)) console.error(`mazesheet: a request failed: ${error.message}`);
      const [status, message] =
        error instanceof HTTPException
          ? [error.status as keyof typeof CODES, error.message]
          : [500 as const, "The score could not be read or saved. Try again."];
      return context.json({ error: { code: CODES[status], message } }, status);
    });
}
