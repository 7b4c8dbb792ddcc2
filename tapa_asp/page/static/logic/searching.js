// This module finds a variant among many.

/** @import { Variant } from "../types.js" */
/** @typedef {{ heading: string, variants: Variant[] }} VariantGroup */

/** @param {Variant} variant */
function headingOf({ path, group }) {
  if (path) return "Your own";
  return group || "Others";
}

/** @param {Variant} variant */
function namesOf({ name, title, names }) {
  return [name, title, ...names];
}

/**
 * @param {string[]} texts
 * @param {string[]} words
 */
function containsAll(texts, words) {
  const whole = texts.join(" ").toLowerCase();
  return words.every((word) => whole.includes(word));
}

/**
 * Return a text by which the best match sorts first. An exact name beats a match in any of the names, which beats
 * a match in the rule. Among equals the user's own variants lead, and the rest go by heading and title.
 * @param {Variant} variant
 * @param {string[]} words
 */
function sortKey(variant, words) {
  const merits = [variant.name === words.join("-"), containsAll(namesOf(variant), words), Boolean(variant.path)];
  const rank = merits.map((hasMerit) => (hasMerit ? "a" : "b")).join("");
  return `${rank} ${headingOf(variant)} ${variant.title}`;
}

/**
 * Return the variants in which each word of the query occurs, under their headings. The best match comes first.
 * @param {Variant[]} variants
 * @returns {VariantGroup[]}
 */
export function searchVariants(variants, query = "") {
  const words = query.toLowerCase().match(/\S+/g) ?? [];
  const matches = variants.filter((each) => containsAll([...namesOf(each), each.group, each.about], words));
  const ranked = matches.map((variant) => ({ variant, key: sortKey(variant, words) }));
  ranked.sort((one, other) => (one.key < other.key ? -1 : 1));
  /** @type {VariantGroup[]} */
  const groups = [];
  for (const { variant } of ranked) {
    const heading = headingOf(variant);
    const group = groups.find((each) => each.heading === heading);
    if (group) group.variants.push(variant);
    else groups.push({ heading, variants: [variant] });
  }
  return groups;
}
