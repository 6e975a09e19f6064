// Divides text into characters as a person counts them.

const HANGUL = /[\u1100-\u115f]*[\uac00-\ud7a3\u1100-\u115f][\u1160-\u11ff]*/u;
const FLAG = /\p{Regional_Indicator}{2}/u;
/** A virama, and the consonant that it joins on. */
const CONJUNCT = /[\u094d\u09cd\u0acd\u0b4d\u0c4d\u0d4d]\u200d?(?=\p{L})[\u0915-\u0d3a]/u;
const JOINED_EMOJI = /\u200d\p{Extended_Pictographic}/u;
const MARK = /\p{M}|\p{Grapheme_Extend}|\p{Emoji_Modifier}|\u200d|\u0e33|\u0eb3/u;
/** Firefox before 125 has no segmenter. This agrees with one on all but rare scripts. */
const CHARACTER = new RegExp(`(?:${HANGUL.source}|${FLAG.source}|[^])(?:${CONJUNCT.source}|${JOINED_EMOJI.source}|${MARK.source})*`, "gu");

/** @type {Intl.Segmenter | undefined} */
let segmenter;

/**
 * @param {string} text
 * @returns {number[]} Where each character starts, in bytes of UTF-8.
 */
export function characterStarts(text) {
  segmenter ??= Intl.Segmenter && new Intl.Segmenter();
  const found = segmenter ? [...segmenter.segment(text)] : [...text.matchAll(CHARACTER)];
  const encoder = new TextEncoder();
  return found.map(({ index }) => encoder.encode(text.slice(0, index)).length);
}
