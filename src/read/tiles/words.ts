// What the signs and words that people put in a map, or in its legend, usually mean.

import { valueKey } from "../../sheet/looks.js";
import type { CellValue } from "../../sheet/style.js";

/** An obstacle is terrain or furniture, which some maps let you cross. */
export type Meaning = "wall" | "obstacle" | "floor";

/** Whole values. Numbers are left out, since a 1 is wall only beside a 0. */
const SIGNS: Record<Meaning, RegExp> = {
  wall: /^([#wx×█▓▒■⬛▇▉🧱∞|+\u2500-\u257f]+|inf|true|no|closed)$/u,
  obstacle: /^[@%=/\\♣🌲🌳-]+$/u,
  floor: /^([.o_p·•∙□⬜]|false|yes)$/u,
};

/** In the main European languages, Japanese, Chinese and Korean, without accents. */
const WORDS: Record<Meaning, string> = {
  wall: `wall obstacle obstruction block blocked barrier solid impassable unwalkable border boundary hedge fence
    mur muraille bordure wand mauer hindernis hecke pared muro obstaculo parede parete ostacolo muur vagg sciana zed
    duvar стена препятствие 壁 墙 牆 障害 障碍 障礙 벽 장애물`,
  obstacle: `water lava river lake sea mountain rock stone boulder cliff tree forest building house pit hole void shelf
    shelves rack desk table counter pillar column furniture eau montagne rocher foret arbre etagere batiment wasser berg
    fels baum wald regal gebaude agua montana roca arbol bosque estante edificio arvore prateleira acqua roccia albero
    scaffale вода гора дерево лес 水 山 川 岩 木 树 棚 货架 물 산 나무`,
  floor: `floor path pathway way road street lane corridor hall hallway passage walkway walkable passable sidewalk aisle route trail
    door gate bridge stair ladder ground free open empty nothing space crosswalk key coin pellet food item chest
    sol chemin couloir porte pont vide rien libre weg gang boden tur brucke frei leer strasse suelo camino pasillo puerta
    puente calle vacio caminho corredor porta ponte rua livre strada corridoio путь дорога проход дверь пол
    道 路 床 扉 门 ドア 길 통로 문`,
};

const MEANINGS: readonly Meaning[] = ["wall", "floor", "obstacle"];
/** A longer text is a sentence, whose words say little of the cell. */
const LONGEST_NAME = 40;
/** As in "not walkable" and "no way". */
const NEGATION = /^(not|no|non|nicht|kein)\b/;
const UNSPACED_SCRIPT = /[\p{sc=Han}\p{sc=Katakana}\p{sc=Hangul}]/u;

let meaningsByWord: Map<string, Meaning> | undefined;

/** What a cell's value, or a name in a legend, says of its cells. */
export function meaningOf(value: CellValue | undefined): Meaning | undefined {
  const text = valueKey(value ?? null);
  if (typeof value === "number" || text === "" || text.length > LONGEST_NAME) return undefined;
  const signed = MEANINGS.find((meaning) => SIGNS[meaning].test(text));
  if (signed || !/\p{L}{2}|\p{Lo}/u.test(text)) return signed;
  meaningsByWord ??= new Map(MEANINGS.flatMap((meaning) => WORDS[meaning].split(/\s+/).map((word) => [word, meaning])));
  const known = meaningsByWord;
  const found = UNSPACED_SCRIPT.test(text)
    ? [...known].flatMap(([word, meaning]) => (text.includes(word) ? meaning : []))
    : wordsIn(text).map((word) => known.get(word) ?? known.get(word.replace(/s$/, "")));
  const meaning = MEANINGS.find((each) => found.includes(each));
  return meaning === "floor" && NEGATION.test(text) ? "wall" : meaning;
}

function wordsIn(text: string): string[] {
  return text
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .split(/\P{L}+/u);
}
