import { chmodSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Database from "libsql";
import { describe, expect, test, vi } from "vitest";
import { generateBoards, solveBoard } from "../../src/index.js";
import { dailyOrder } from "../../src/jobs/boards/daily.js";
import { STARS } from "../../src/puzzles/stars/index.js";
import { solvePuzzle } from "../../src/puzzles/x/solver.js";
import { scoreApi } from "../../src/server/api.js";
import { ScoreStore } from "../../src/server/score-store.js";
import { mazesheet, scratchFolder, startServer } from "../support/command.js";

const folder = scratchFolder();
const TEN = { kind: "x", size: 10 };

function client(request) {
  const ask = async (route, body = undefined) => {
    const reply = await request(route, body && { method: "POST", body: JSON.stringify(body) });
    return { status: reply.status, ...(await reply.json()) };
  };
  const deal = async () => {
    const { id, rows } = await ask("/games", { size: 10 });
    const { answer } = solvePuzzle({
      size: 10,
      given: [],
      white: Uint8Array.from(rows.join(""), (cell) => Number(cell === ".")),
    });
    return {
      finish: (columns = [...answer]) => ask(`/games/${id}/finish`, { columns }),
      save: (nickname) => ask(`/games/${id}/score`, { nickname }),
      answer,
      id,
    };
  };
  return { ask, deal };
}

async function serving(path = ":memory:") {
  const clock = { now: 0 };
  return { clock, ...client(scoreApi(await ScoreStore.open(path), () => clock.now).request) };
}

test("the server keeps the clock, checks the answer, and saves a game once", async () => {
  const { clock, ask, deal } = await serving();
  const [slow, quick] = [await deal(), await deal()];
  expect((await slow.save("Early")).status).toBe(409);
  for (const wrong of [[...slow.answer].reverse(), [], Array(10).fill(slow.answer[0])])
    expect((await slow.finish(wrong)).status).toBe(422);
  clock.now = 30_000;
  await quick.finish();
  clock.now = 41_230;
  expect((await slow.finish()).milliseconds).toBe(41_230);
  expect((await quick.finish()).milliseconds).toBe(30_000);
  expect([
    (await slow.save("遅い")).rank,
    (await quick.save("'); DROP TABLE scores;--")).rank,
    (await slow.save("Again")).status,
  ]).toEqual([1, 1, 409]);
  expect((await ask("/scores?size=10")).scores).toEqual([
    { nickname: "'); DROP TABLE scores;--", milliseconds: 30_000 },
    { nickname: "遅い", milliseconds: 41_230 },
  ]);
});

test("stars have tables of their own", async () => {
  const { ask } = await serving();
  const { id, rows } = await ask("/games", { kind: "stars", size: 10 });
  const columns = STARS.answer(STARS.decode(rows), { row: 0, column: 0 }).marks.map(({ column }) => column);
  expect((await ask(`/games/${id}/finish`, { columns: [...columns.keys()] })).status).toBe(422);
  await ask(`/games/${id}/finish`, { columns });
  expect((await ask(`/games/${id}/score`, { nickname: "Star" })).rank).toBe(1);
  expect((await ask("/scores?size=10&kind=stars")).scores).toMatchObject([{ nickname: "Star" }]);
  expect((await ask("/scores?size=10")).scores).toEqual([]);
  expect((await ask("/scores?size=10&kind=chess")).status).toBe(400);
});

test.each([
  ["", 400],
  ["  ", 400],
  ["x".repeat(25), 400],
  ["a\nb", 400],
  ["\u202eabc", 400],
  ["\u3164", 400],
  ["\u2800 \u2800", 400],
  ["\uffa0\u0301\ufe0f", 400],
  [7, 400],
  ["👩‍👩‍👧".repeat(24), 200],
])("the nickname %j gets %i", async (nickname, status) => {
  const game = await (await serving()).deal();
  await game.finish();
  expect((await game.save(nickname)).status).toBe(status);
});

test("bad sizes, large bodies, old games and floods are refused", async () => {
  const { clock, ask, deal } = await serving();
  expect([(await ask("/games", { size: 11 })).status, (await ask("/scores")).status]).toEqual([400, 400]);
  expect((await ask("/games", { size: 10, padding: "x".repeat(5000) })).status).toBe(413);
  const game = await deal();
  clock.now = 2 * 3_600_000;
  expect((await game.finish()).status).toBe(404);
  for (let count = 1; count < 2400; count++) await ask("/scores?size=10");
  expect((await ask("/scores?size=10")).status).toBe(429);
  clock.now += 60_000;
  expect((await ask("/scores?size=10")).status).toBe(200);
});

test("a class of 40 finishes at once, and every score survives kill -9", async () => {
  const args = ["serve", "--data", join(folder, "class.db")];
  const connect = ({ url }) => client((route, init) => fetch(`${url}api${route}`, init));
  const names = Array.from({ length: 40 }, (_, index) => `Pupil ${index}`);
  const first = await startServer(args);
  const games = await Promise.all(names.map(connect(first).deal))
    .then((dealt) =>
      Promise.all(
        dealt.map(async (game, index) => ({ ...game, ...(await game.finish()), ...(await game.save(names[index])) })),
      ),
    )
    .finally(first.stop);
  expect(games.map(({ status }) => status)).toEqual(names.map(() => 200));
  const second = await startServer(args);
  try {
    const { scores } = await connect(second).ask("/scores?size=10");
    expect(scores.map(({ nickname }) => nickname).sort()).toEqual(names.toSorted());
    expect((await connect(second).ask(`/games/${games[0].id}/score`, { nickname: "Twice" })).status).toBe(409);
    expect((await mazesheet(["scores", ...args.slice(1), "--remove", "Pupil 3", "--json"])).json.removed).toBe(1);
    expect((await connect(second).ask("/scores?size=10")).scores).toHaveLength(39);
    expect((await mazesheet([...args, "--port", new URL(second.url).port])).stderr).toMatch(/is in use.*--port/);
    expect((await fetch(second.url)).headers.get("content-security-policy")).toContain("default-src 'none'");
    for (const path of ["..%2Fbin%2Fcommand.cjs", "class.db", "constructor"])
      expect((await fetch(second.url + path)).status).toBe(404);
  } finally {
    await second.stop();
  }
});

test("a data file that cannot be used gets a clear message", async () => {
  writeFileSync(join(folder, "notes.txt"), "These are notes, and not a database of any kind at all.");
  for (const data of [join(folder, "absent", "scores.db"), join(folder, "notes.txt")]) {
    expect(await mazesheet(["serve", "--port", "0", "--data", data])).toMatchObject({
      exit: 2,
      stderr: expect.stringMatching(/Cannot keep scores in .*--data/),
    });
  }
});

test("a version 1 file opens, and one from a newer release is left alone", async () => {
  const path = join(folder, "version-1.db");
  const database = new Database(path);
  database.exec(`CREATE TABLE scores (id INTEGER PRIMARY KEY, game TEXT NOT NULL UNIQUE, size INTEGER NOT NULL, nickname TEXT NOT NULL, milliseconds INTEGER NOT NULL, saved_at TEXT NOT NULL);
    INSERT INTO scores VALUES (1, 'g', 12, 'Kept', 900, '2026-12-25T12:00:00.000Z'); PRAGMA user_version = 1`);
  database.exec("CREATE INDEX scores_by_time ON scores (size, milliseconds, id)");
  const [x, stars, kept] = [
    { kind: "x", size: 12 },
    { kind: "stars", size: 12 },
    { nickname: "Kept", milliseconds: 900 },
  ];
  for (const access of ["read", "write"]) {
    const store = await ScoreStore.open(path, access);
    expect([store.best(x), store.best(stars)]).toEqual([[kept], []]);
  }
  const store = await ScoreStore.open(path);
  expect(store.add("h", stars, { nickname: "New", milliseconds: 5000 }).rank).toBe(1);
  expect(store.best(x)).toEqual([kept]);
  database.exec("PRAGMA user_version = 99");
  await expect(ScoreStore.open(path)).rejects.toThrow("newer Mazesheet");
});

function namesOnDisk(path) {
  const other = new Database(path);
  // This fails if the server has kept any lock.
  other.exec("BEGIN EXCLUSIVE; COMMIT");
  return other.prepare("SELECT nickname FROM scores ORDER BY id").raw().all().flat();
}

function holding(lock) {
  return (path) => {
    const other = new Database(path);
    other.exec(lock);
    return () => other.exec("ROLLBACK");
  };
}

test.each([
  ["a writer's lock", holding("BEGIN IMMEDIATE")],
  ["an exclusive lock", holding("BEGIN EXCLUSIVE")],
  ["a reader that holds up the commit", holding("BEGIN; SELECT * FROM scores")],
  [
    "the file being moved away",
    (path) => {
      renameSync(path, `${path}.away`);
      return () => renameSync(`${path}.away`, path);
    },
  ],
])("after %s, a 200 still means on disk", async (name, obstruct) => {
  const path = join(folder, `${name}.db`);
  const { deal } = await serving(path);
  const games = [await deal(), await deal(), await deal()];
  for (const game of games) await game.finish();
  expect((await games[0].save("Before")).status).toBe(200);
  const log = vi.spyOn(console, "error").mockReturnValue();
  const letGo = obstruct(path);
  expect((await games[1].save("During")).status).toBe(500);
  letGo();
  expect(log.mock.calls.join()).toMatch(/locked|moved/);
  log.mockRestore();
  expect([(await games[2].save("After")).status, (await games[1].save("Again")).status]).toEqual([200, 200]);
  expect(namesOnDisk(path)).toEqual(["Before", "After", "Again"]);
});

test("a full disk loses no score that was acknowledged", async () => {
  const path = join(folder, "full.db");
  const store = await ScoreStore.open(path);
  const add = (nickname) => store.add(nickname, TEN, { nickname, milliseconds: 1 });
  store.file.transaction("write", (connection) => connection.exec("PRAGMA max_page_count = 1"));
  expect(() => add("x".repeat(9000))).toThrow("the disk is full");
  add("Kept");
  expect(namesOnDisk(path)).toEqual(["Kept"]);
});

test("scores are listed while a player saves and from a read-only file, which stays as it was", async () => {
  const path = join(folder, "listed.db");
  (await ScoreStore.open(path)).add("g", TEN, { nickname: "\u202eAnna", milliseconds: 900 });
  const before = readFileSync(path);
  const letGo = holding("BEGIN IMMEDIATE")(path);
  const [plain, json] = [
    await mazesheet(["scores", "--data", path]),
    await mazesheet(["scores", "--data", path, "--json"]),
  ];
  letGo();
  expect(plain).toMatchObject({ exit: 0, stdout: expect.stringContaining("\ufffdAnna") });
  expect([json.json.scores[0].nickname, json.stdout.includes("\u202e")]).toEqual(["\u202eAnna", false]);
  chmodSync(path, 0o444);
  expect((await mazesheet(["scores", "--data", path, "--json"])).json.scores).toHaveLength(1);
  expect(readFileSync(path)).toEqual(before);
});

test("a damaged score file gets a plain message", async () => {
  const path = join(folder, "damaged.db");
  (await ScoreStore.open(path)).add("g", TEN, { nickname: "Anna", milliseconds: 900 });
  writeFileSync(path, readFileSync(path).fill(0xaa, 4096));
  expect(await mazesheet(["scores", "--data", path])).toMatchObject({
    exit: 2,
    stderr: expect.stringMatching(/^mazesheet: Cannot read the scores in .*: it is damaged\./),
  });
});

test("where the SQLite driver has no build, the app is served without scores", async () => {
  const preload = join(folder, "windows-on-arm.cjs");
  writeFileSync(
    preload,
    `const Module = require("node:module"), load = Module._load;
    Module._load = (name, ...rest) => load(name.startsWith("@libsql/") ? "@libsql/win32-arm64-msvc" : name, ...rest);`,
  );
  vi.stubEnv("NODE_OPTIONS", `--require ${JSON.stringify(preload)}`);
  const server = await startServer(["serve"], folder).finally(vi.unstubAllEnvs);
  try {
    expect(server).toMatchObject({ data: null, warnings: [expect.stringContaining("npm install libsql")] });
    expect(await (await fetch(server.url)).text()).toMatch(/<body(?! data-score-table)/);
  } finally {
    await server.stop();
  }
});

test("games outlast the server, with their clocks, and a saved score can be asked for again", async () => {
  const path = join(folder, "restart.db");
  const clock = { now: 0 };
  let request;
  const restart = async () => {
    request = scoreApi(await ScoreStore.open(path), () => clock.now).request;
  };
  await restart();
  const { ask, deal } = client((...args) => request(...args));
  const [playing, finished] = [await deal(), await deal()];
  clock.now = 5000;
  await finished.finish();
  clock.now = 9000;
  await restart();
  expect([(await playing.finish()).milliseconds, (await finished.finish()).milliseconds]).toEqual([9000, 5000]);
  expect((await ask(`/games/${finished.id}/score`)).status).toBe(404);
  await finished.save("Back");
  await restart();
  expect(await ask(`/games/${finished.id}/score`)).toMatchObject({ status: 200, rank: 1, nickname: "Back" });
});

test("a finish is dated back to when the server was down, and at no other time", async () => {
  const path = join(folder, "down.db");
  const clock = { now: 0 };
  let { request } = scoreApi(await ScoreStore.open(path), () => clock.now);
  const { ask, deal } = client((...args) => request(...args));
  const finish = async ({ id, answer }, waited) =>
    (await ask(`/games/${id}/finish`, { columns: [...answer], waited })).milliseconds;
  const [honest, cheat, late] = [await deal(), await deal(), await deal()];
  clock.now = 20_000;
  expect(await finish(cheat, 19_000)).toBe(20_000);
  clock.now = 90_000;
  ({ request } = scoreApi(await ScoreStore.open(path), () => clock.now));
  clock.now = 99_000;
  expect([await finish(honest, 69_000), await finish(late, 4000)]).toEqual([30_000, 99_000]);
});

describe("the daily table", () => {
  const DAY = 86_400_000;
  const monday = Date.parse("2027-01-04T10:00:00Z");
  async function play({ ask, clock }, kind, day, nickname, milliseconds) {
    const { id, status } = await ask("/games", { kind, day });
    if (!id) return { status };
    const columns = solveBoard(generateBoards(dailyOrder(kind, day)).boards[0]).squares.map(({ column }) => column);
    clock.now += milliseconds;
    await ask(`/games/${id}/finish`, { columns });
    return ask(`/games/${id}/score`, { nickname });
  }

  test("gives a place among that day's players, and a streak", async () => {
    const server = await serving();
    server.clock.now = monday;
    await play(server, "x", "2027-01-04", "Ada", 9000);
    expect(await play(server, "x", "2027-01-04", "Bo", 5000)).toMatchObject({ rank: 1, players: 2, streak: 1 });
    expect((await play(server, "x", "2027-01-04", "Ada", 1)).status).toBe(400);
    expect((await play(server, "x", "2027-01-05", "Early", 1)).status).toBe(400);
    server.clock.now += DAY;
    // It is finished after midnight.
    expect(await play(server, "x", "2027-01-05", "Ada", DAY)).toMatchObject({ players: 1, streak: 2 });
    expect((await play(server, "x", "2027-01-06", "Bo", 1000)).streak).toBe(1);
    expect((await server.ask("/scores?day=2027-01-04")).scores.map(({ nickname }) => nickname)).toEqual(["Bo", "Ada"]);
    expect((await server.ask("/scores?size=10")).scores).toEqual([]);
    expect((await server.ask("/scores?day=2027-02-31")).status).toBe(400);
  });

  test("takes a board with two stars to a row, in a file of version 3 that keeps its scores and games", async () => {
    const path = join(folder, "version-3.db");
    new Database(path).exec(readFileSync("test/fixtures/scores-v3.sql", "utf8"));
    const stars = { kind: "stars", size: 6 };
    expect((await ScoreStore.open(path, "read")).best(stars)).toEqual([{ nickname: "Vega", milliseconds: 41_000 }]);
    const server = await serving(path);
    expect((await server.ask("/games/open/finish", { columns: [1, 0] })).status).toBe(200);
    server.clock.now = monday + 4 * DAY;
    expect(await play(server, "stars", "2027-01-08", "Vega", 7000)).toMatchObject({ rank: 1, streak: 1 });
    expect((await server.ask("/scores?kind=stars&size=6")).scores).toHaveLength(1);
    const listed = await mazesheet(`scores --data ${path} --day 2027-01-08 --json`);
    expect(listed.json.scores).toMatchObject([{ nickname: "Vega", milliseconds: 7000 }]);
    expect((await mazesheet(`scores --data ${path} --remove Vega --json`)).json.removed).toBe(2);
  });
});
