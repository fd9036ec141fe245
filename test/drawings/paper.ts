// What happens to the paper before its photo is taken.
import { FONT } from "./font.js";

const MARKS = {
  "show-through": (pen, page) => {
    Object.assign(pen, { globalAlpha: 0.11, globalCompositeOperation: "multiply" });
    pen.setTransform(-1, 0, 0, 1, page.width + 17, 23);
    pen.drawImage(page, 0, 0);
  },
  crease: (pen, { width, height }, between) =>
    Object.assign(pen, { globalAlpha: 0.2, fillStyle: "black" }).fillRect(0, between(0.4, 0.6) * height, width, 5),
  stain: (pen, { width, height }, between) => {
    Object.assign(pen, { globalCompositeOperation: "multiply", fillStyle: "#f6ecdc", strokeStyle: "#e6d2b0" });
    Object.assign(pen, { lineWidth: 9 }).arc(between(0.2, 0.8) * width, between(0.2, 0.8) * height, 150, 0, 6.3);
    pen.fill();
    pen.stroke();
  },
  crumple: (pen, { width, height }, between) => {
    for (let facet = 0; facet < 40; facet++) {
      const [x, y] = [between(0, width), between(0, height)];
      Object.assign(pen, { globalAlpha: between(0.02, 0.08), fillStyle: "black" }).beginPath();
      for (let corner = 0; corner < 3; corner++) pen.lineTo(x + between(-260, 260), y + between(-260, 260));
      pen.fill();
    }
  },
  photocopy: (pen, { width, height }, between) => {
    for (let speck = 0; speck < 1500; speck++)
      Object.assign(pen, { fillStyle: speck % 3 ? "white" : "#222" }).fillRect(
        between(0, width),
        between(0, height),
        between(1, 2.6),
        between(1, 2.6),
      );
  },
  text: (pen, { height }) => {
    Object.assign(pen, { fillStyle: "#808080", font: `24px ${FONT}` });
    for (const y of [160, 190, height - 135, height - 105, height - 75])
      pen.fillText("Take a pencil, and find the way through. Do not cross a wall, and mind each dead end.", 110, y);
  },
};

export function marred(page, has, between) {
  const pen = page.getContext("2d");
  for (const [, mark] of Object.entries(MARKS).filter(([fault]) => has(fault))) {
    pen.save();
    pen.beginPath();
    mark(pen, page, between);
    pen.restore();
  }
  return pen;
}
