// The rules of stars put to MiniSat, with nothing of ours between. Tests and the benchmark both use it.
import Logic from "logic-solver";

/** Up to two answers, each as its cells in reading order. `rows` has a letter for each cell's region, or `#`. */
export function answersByMiniSat(rows, stars) {
  const [size, letters] = [rows.length, [...rows.join("")]];
  const cells = [...letters.keys()].filter((cell) => letters[cell] !== "#");
  const [rowOf, columnOf, nameOf] = [(cell) => Math.floor(cell / size), (cell) => cell % size, (cell) => `c${cell}`];
  const solver = new Logic.Solver();
  const regions = [...new Set(cells.map((cell) => letters[cell]))];
  for (const unitOf of [rowOf, columnOf, (cell) => regions.indexOf(letters[cell])])
    for (let unit = 0; unit < size; unit++) {
      const names = cells.filter((cell) => unitOf(cell) === unit).map(nameOf);
      solver.require(
        stars === 1 ? Logic.exactlyOne(names) : Logic.equalBits(Logic.sum(names), Logic.constantBits(stars)),
      );
    }
  for (const cell of cells)
    for (const other of [cell + 1, cell + size - 1, cell + size, cell + size + 1])
      if (cells.includes(other) && Math.abs(columnOf(other) - columnOf(cell)) < 2)
        solver.require(Logic.or(`-${nameOf(cell)}`, `-${nameOf(other)}`));
  const answers = [];
  for (let found = solver.solve(); found; found = answers.length < 2 && solver.solve()) {
    const answer = cells.filter((cell) => found.evaluate(nameOf(cell)));
    answers.push(answer);
    solver.forbid(Logic.and(answer.map(nameOf)));
  }
  return answers;
}
