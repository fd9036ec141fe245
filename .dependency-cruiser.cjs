// A room may import only the rooms before it in this list.
const rooms = [
  "basics/",
  "maze/",
  "sheet/",
  "puzzles/",
  "map/",
  "read/",
  "vision/",
  "jobs/",
  "annotate/",
  "render/",
  "formats/",
  "library/",
  "print/",
  "index\\.ts",
  "server/",
  "cli/",
  "ui/",
  "web/",
  "addin/",
];
const anyOf = (names) => `^src/(${names.join("|")})`;

module.exports = {
  forbidden: [
    { name: "no-circle", severity: "error", from: {}, to: { circular: true } },
    { name: "no-unresolved", severity: "error", from: {}, to: { couldNotResolve: true } },
    ...rooms.slice(0, -1).map((room, index) => ({
      name: `imports-point-up-from-${room.replace(/\W/g, "")}`,
      severity: "error",
      from: { path: anyOf([room]) },
      to: { path: anyOf(rooms.slice(index + 1)) },
    })),
    { name: "the-pane-stands-apart", severity: "error", from: { path: "^src/addin/" }, to: { path: "^src/web/" } },
    {
      name: "runs-in-a-browser",
      severity: "error",
      from: { path: "^src/", pathNot: anyOf(["server/", "cli/"]) },
      to: { dependencyTypes: ["core"] },
    },
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: "tsconfig.json" },
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "node", "default"] },
  },
};
