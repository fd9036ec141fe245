/**
 * The sfc32 generator, seeded from text. It uses 32-bit integer arithmetic only, so a seed gives the same
 * numbers in every JavaScript engine. Seeds are a promise to users: never change what this returns.
 */
export class Random {
  private a = 0x243f6a88;
  private b = 0x85a308d3 | 0;
  private c = 0x13198a2e;
  private counter = 1;

  constructor(seed: string) {
    for (const byte of new TextEncoder().encode(seed.normalize("NFC"))) {
      this.a ^= Math.imul(byte + 1, 0x9e3779b1);
      for (let round = 0; round < 4; round++) this.next();
    }
    for (let round = 0; round < 12; round++) this.next();
  }

  /** 32 random bits, as a signed integer. */
  next(): number {
    const { a, b, c, counter } = this;
    const result = (a + b + counter) | 0;
    this.counter = (counter + 1) | 0;
    this.a = b ^ (b >>> 9);
    this.b = (c + (c << 3)) | 0;
    this.c = (((c << 21) | (c >>> 11)) + result) | 0;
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
