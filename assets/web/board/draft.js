/** The word that is being made: typed out, or the last word with one tile swapped. */
export class Draft {
  /** @type {string[]} */
  letters = [];
  /** @type {number | null} The tile that the next letter replaces. */
  slot = null;
  /** Whether `letters` came from swapping a tile, and not from typing. */
  isSwap = false;
  isRefused = false;

  /** @param {number} length */
  constructor(length) {
    this.length = length;
  }

  get isFull() {
    return this.letters.length === this.length;
  }

  get isEmpty() {
    return this.letters.length === 0 && this.slot === null;
  }

  get word() {
    return this.letters.join('');
  }

  /** @param {string} letter After a refusal, it begins a new word. */
  append(letter) {
    if (this.isRefused) this.letters = [];
    if (!this.isFull) this.letters.push(letter);
    this.isRefused = false;
  }

  /** @param {number | null} slot A whole typed word stays, to be mended there. */
  select(slot) {
    if (this.isSwap || !this.isFull) {
      this.letters = [];
      this.isSwap = this.isRefused = false;
    }
    this.slot = slot;
  }

  /**
   * @param {number} slot
   * @param {string} letter
   * @param {string} base The word to change, unless a whole one was typed.
   */
  swap(slot, letter, base) {
    this.isSwap ||= !this.isFull;
    this.letters = (this.isSwap ? [...base] : this.letters).with(slot, letter);
  }

  erase() {
    if (this.isSwap) {
      this.select(this.slot);
      return;
    }
    this.letters.pop();
    this.slot = null;
    this.isRefused = false;
  }
}
