import type { CellValue } from "../../sheet/style.js";

export const ROLES = ["start", "end"] as const;
export type Role = (typeof ROLES)[number];

export interface EndLabel {
  readonly roles: readonly Role[];
  /** Of the labels for one role, only those of the lowest rank count. */
  readonly rank: number;
  /** It is a label only beside this one. */
  readonly needs?: string;
}

export const WORD = 0;

const START_WORDS = `start starts starting initial src spawn begin beginning entrance entry enter in source origin youare
  depart debut entree anfang eingang beginn inicio entrada comienzo origen partida comeco partenza inizio
  ingresso entrata ingang vertrek startpunkt startpunt ingang indgang inngang alku lahto poczatek wejscie
  zacatek vchod vstup bejarat kezdet rajt intrare baslangic basla giris старт начало вход вхід початок
  αρχη εκκινηση εισοδοσ スタート すたーと 開始 入口 入り口 いりぐち 始 始点 出発 起点 开始`;
const END_WORDS = `end ends ending finished finishing dest finish goal exit out target destination stop treasure cheese victory win
  salida fin arrivee sortie but ziel ende ausgang meta final llegada destino fim saida chegada fine arrivo uscita
  traguardo einde eind uitgang doel slut slutt mal utgang udgang loppu maali koniec wyjscie cel konec cil
  vychod kijarat vege iesire sosire bitis cikis hedef финиш конец выход цель фініш кінець вихід
  τελοσ εξοδοσ τερμα ゴール ごーる 終了 出口 でぐち 終 終点 終わり エンド 终点 结束`;
/**
 * Each marks the end, unless another label does and none marks the start. Salida is Spanish for an exit and for the start
 * of a race, and E may be for Entrance.
 */
export const EITHER_END = ["salida", "e"];
/** Pairs of letters, the likeliest first. */
const LETTERS = ["se", "sf", "sg", "sz", "ab", "st", "sd", "ex"];

/** Whoever is drawn in a maze stands at its start, and is after one of these. They count only where no label does. */
const WALKERS = "player character hero robot agent mouse pacman 🐭 🐁 🐀 🤖 🚶 🏃";
const PRIZES = "🧀 🏁 🎯 🏆";

/** The letters of this many pairs are labels even alone. */
const LONE_LETTERS = 4;

/** Without case, accents, spaces, arrows or punctuation. A picture counts only when it stands alone. */
function plain(text: string): string {
  const word = text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}\u3099\u309a/]/gu, "")
    .replaceAll("ς", "σ")
    .replaceAll("ı", "i");
  return word || (/^\p{Emoji_Presentation}/u.exec(text)?.[0] ?? "");
}

/** A rack's label or a serial number, of which a sheet may have thousands. */
const CODE = /\d{3}|\d\D+\d/;

let words: Map<string, EndLabel> | undefined;
/** The same text is asked about for every area that holds it. */
const remembered = new Map<string, EndLabel | undefined>();
/** It bounds the memory that a sheet of all-different texts takes. */
const MOST_REMEMBERED = 100_000;

function knownLabels(): Map<string, EndLabel> {
  const labels = new Map<string, EndLabel>();
  const add = (texts: readonly string[], label: EndLabel): void => {
    for (const text of texts) if (!labels.has(plain(text))) labels.set(plain(text), label);
  };
  add(START_WORDS.split(/\s+/), { roles: ["start"], rank: WORD });
  add(END_WORDS.split(/\s+/), { roles: ["end"], rank: WORD });
  add(["s/e", "start/end"], { roles: ["start", "end"], rank: WORD });
  for (const [index, [first, second]] of LETTERS.entries()) {
    const isPairOnly = index >= LONE_LETTERS;
    add([first], { roles: ["start"], rank: index + 1, needs: isPairOnly ? second : undefined });
    add([second], { roles: ["end"], rank: index + 1, needs: isPairOnly ? first : undefined });
  }
  add(WALKERS.split(" "), { roles: ["start"], rank: LETTERS.length + 1 });
  add(PRIZES.split(" "), { roles: ["end"], rank: LETTERS.length + 1 });
  return labels;
}

/** A label's text as we compare it: "Start here!", "MazeStart" and "Exit 2" come down to their one word. */
export function labelText(text: string): string {
  const whole = plain(text);
  const core = whole.replace(
    /^(the|maze)|(here|point|cell|pos|position|line|node|state|room|tile|square|area|zone|location|hier|ici|aqui|\d{1,2})$/g,
    "",
  );
  return core.length > 2 ? core : whole;
}

/** What a cell's value or a defined name says about the ends, if anything. */
export function labelOf(written: CellValue): EndLabel | undefined {
  // A room's notes may follow its name.
  const value = typeof written === "string" ? written.split("\n", 1)[0] : "";
  if (value === "" || value.length > 30 || CODE.test(value)) return undefined;
  if (!remembered.has(value)) {
    if (remembered.size > MOST_REMEMBERED) remembered.clear();
    words ??= knownLabels();
    const text = labelText(value);
    // A letter must stand alone: "$E" or "(a)" is something else.
    remembered.set(value, /^[a-z]$/.test(text) && value.length > 1 ? undefined : words.get(text));
  }
  return remembered.get(value);
}

/** Text that reads as a title or a note, and not as a wall or a label. */
export function isProse(value: CellValue): boolean {
  return typeof value === "string" && /\p{L}{3}|\p{Lo}{2}/u.test(value) && !labelOf(value);
}
