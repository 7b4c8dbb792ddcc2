// Finding a variant among many.

const OWN = "Your own";

/** As [group, variants] pairs. Each word of the query must occur. Matches in a name come first. */
export function grouped(variants, query = "") {
  const words = query.toLowerCase().split(/\s+/).filter(Boolean);
  const hasAll = (...texts) => words.every((word) => texts.join(" ").toLowerCase().includes(word));
  const isNamed = ({ name, title, names }) => hasAll(name, title, ...names);
  const matches = ({ name, title, names, group, about }) => hasAll(name, title, ...names, group, about);
  const groupOf = ({ path, group }) => (path ? OWN : group || "Others");
  const ranks = (each) => [each.name !== words.join("-"), !isNamed(each), !each.path].map(Number);
  const keyed = variants.filter(matches).map((each) => [`${ranks(each)} ${groupOf(each)} ${each.title}`, each]);
  const found = keyed.sort(([one], [other]) => (one < other ? -1 : 1)).map(([, each]) => each);
  return [...new Set(found.map(groupOf))].map((group) => [group, found.filter((each) => groupOf(each) === group)]);
}
