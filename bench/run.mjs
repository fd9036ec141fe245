// Runs Mazesheet beside its peers on the same input, checks that the answers agree, and prints the tables.
// `npm run bench -- peers` runs one table.
import { cpus } from "node:os";
import { benchBundle } from "./bundle.mjs";
import { benchBooks, benchCommands } from "./commands.mjs";
import { benchGames } from "./games.mjs";
import { benchGrowth } from "./growth.mjs";
import { benchMaps } from "./maps.mjs";
import { benchMovingAi } from "./moving-ai.mjs";
import { benchOrders } from "./orders.mjs";
import { benchPage } from "./page.mjs";
import { benchPeers } from "./peers.mjs";
import { benchPhotos } from "./photos.mjs";
import { benchStars } from "./stars.mjs";

console.log(`Node ${process.version} on ${cpus().length} cores of ${cpus()[0].model}`);
for (const [name, bench] of Object.entries({
  commands: benchCommands,
  peers: benchPeers,
  games: benchGames,
  diagonals: benchMovingAi,
  bundle: benchBundle,
  growth: benchGrowth,
  maps: benchMaps,
  orders: benchOrders,
  stars: benchStars,
  photos: benchPhotos,
  books: benchBooks,
  page: benchPage,
})) {
  if (process.argv.length === 2 || process.argv.includes(name)) await bench();
}
