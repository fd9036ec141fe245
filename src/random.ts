/**
 * The sfc32 generator, seeded from text. It uses 32-bit integer arithmetic only, so a seed gives the same
 * numbers in every JavaScript engine. Seeds are a promise to users: never change what this returns.
 */
export class Random {
  // A typed array, because an engine may box 32-bit numbers that it keeps in fields.
  private readonly state = Int32Array.of(0x243f6a88, 0x85a308d3, 0x13198a2e, 1);

  constructor(seed: string) {
    for (const byte of new TextEncoder().encode(seed.normalize("NFC"))) {
      this.state[0] ^= Math.imul(byte + 1, 0x9e3779b1);
      for (let round = 0; round < 4; round++) this.next();
    }
    for (let round = 0; round < 12; round++) this.next();
  }

  /** 32 random bits, as a signed integer. */
  next(): number {
    const state = this.state;
    const b = state[1];
    const c = state[2];
    const result = (state[0] + b + state[3]++) | 0;
    state[0] = b ^ (b >>> 9);
    state[1] = c + (c << 3);
    state[2] = ((c << 21) | (c >>> 11)) + result;
    return result;
  }

  /** From 0 up to, but not including, 1. */
  fraction(): number {
    return (this.next() >>> 0) / 2 ** 32;
  }

  below(bound: number): number {
    return (this.fraction() * bound) | 0;
  }

  shuffle<List extends { length: number; [index: number]: unknown }>(list: List): List {
    for (let last = list.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      const item = list[last];
      list[last] = list[other];
      list[other] = item;
    }
    return list;
  }
}

/** A fresh seed that is easy to read out and type: no look-alike characters, and no vowels to spell words. */
export function pickSeed(): string {
  const alphabet = "23456789bcdfghjkmnpqrstvwxz";
  return Array.from(crypto.getRandomValues(new Uint32Array(7)), (bits) => alphabet[bits % alphabet.length]).join("");
}
