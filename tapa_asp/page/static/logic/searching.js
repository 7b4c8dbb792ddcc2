// Finding a variant among many.

const OWN = "Your own";

/** As [group, variants] pairs. Each word of the query must occur. Matches in a name come first. */
export function grouped(variants, query = "") {
  const words = query.toLowerCase().split(/\s+/).filter(Boolean);
  const hasAll = (...texts) => words.every((word) => texts.join(" ").toLowerCase().includes(word));
  const isNamed = ({ name, title, names }) => hasAll(name, title, ...names);
  const matches = ({ name, title, names, group, about }) => hasAll(name, title, ...names, group, about);
  const groupOf = ({ path, group }) => (path ? OWN : group || "Others");
  const rank = (each) =>
    [words.length && each.name !== words.join("-"), !isNamed(each), !each.path].map(Number).join("");
  const order = (one, other) =>
    rank(one).localeCompare(rank(other)) ||
    groupOf(one).localeCompare(groupOf(other)) ||
    one.title.localeCompare(other.title);
  const found = variants.filter(matches).sort(order);
  return [...new Set(found.map(groupOf))].map((group) => [group, found.filter((each) => groupOf(each) === group)]);
}
