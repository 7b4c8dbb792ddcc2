// The server's picture, and over it the cursor, the guides, and the edits that the picture does not have yet.

import { $, hasChanged, setText, shape } from "../core/dom.js";
import { isShading, known, puzzle, sheet, subscribe, view } from "../core/store.js";
import { pathAt } from "../logic/paths.js";
import { blankSheet, endsOf, GIVENS } from "../logic/puzzles.js";
import { differingKeys, get } from "../logic/tables.js";
import { notesOfMarks } from "./marks.js";
import { clueAt, cursor, isDescribed, kind, tokenAt } from "./places.js";
import { pathsOf } from "./tracing.js";
import { frame } from "./viewport.js";

const MEANINGS = { "": "empty", "#": "given as shaded", "+": "given as white", "~": "a hole" };
const COLOURS = { "#": "shaded", "+": "white" };
let [shownSvg, pictureBox, framed] = ["", null, ""];

const area = (place, style, scale) => shape("path", { class: style, d: place.path(scale) });
const disc = ({ middle: [cx, cy] }, style, r) => shape("circle", { class: style, cx, cy, r });
const text = ({ middle: [x, y] }, style, words, [across, down] = [0, 0]) =>
  shape("text", { class: style, x: x + across, y: y + down }, words);
const placesOf = (keys, sets = undefined) => keys.map((key) => known.board.find(key, sets)).filter(Boolean);

function showPicture() {
  shownSvg = known.drawn?.svg ?? "";
  const picture = shownSvg && new DOMParser().parseFromString(shownSvg, "image/svg+xml").documentElement;
  $("picture").replaceChildren(...(picture.children ?? []));
  if (!picture) return;
  const [left, top, width, height] = picture.getAttribute("viewBox").split(" ").map(Number);
  pictureBox = [left, top, left + width, top + height];
}

/** The tables that hold the clues of the grids. */
const gridsOf = ({ grid, layers }) => [grid, ...known.about.gridLayers.map((name) => get(layers, name) ?? {})];
const inAllGrids = (homes, sets = undefined) =>
  placesOf(
    [...new Set(homes)].flatMap((x) => known.board.copies(x)),
    sets,
  );

function pendingClues() {
  const [now, drawn] = [puzzle(), known.drawn.puzzle];
  if (kind().layer || now === drawn) return [];
  const cells = inAllGrids(gridsOf(now).flatMap((grid, index) => differingKeys(grid, gridsOf(drawn)[index])));
  const places = [...cells, ...known.board.all(kind().places.slice(1))];
  return places
    .filter((place) => clueAt(place) !== clueAt(place, drawn))
    .flatMap((place) => [
      area(place, "blank", 0.94),
      text(place, clueAt(place).length > 2 ? "long typed" : "typed", clueAt(place)),
    ]);
}

/** Those that the picture lacks, and the one that the keys would change. */
function pathAids() {
  const [paths, drawn] = [puzzle(), known.drawn.puzzle].map((data) => pathsOf(kind().path, data));
  const chosen = paths[pathAt(paths, cursor().name)];
  return paths
    .filter((path) => path === chosen || !drawn.map(String).includes(String(path)))
    .map((path) => path.flatMap((name) => known.board.named(name) ?? []))
    .filter((cells) => cells.length > 1)
    .map((cells) => shape("path", { class: "traced", d: `M${cells.map(({ middle }) => middle).join("L")}` }));
}

/** The cells and links in which the shading differs from another. */
function changesSince({ answer, marks }) {
  const links = differingKeys(sheet().marks, marks).filter(endsOf);
  return {
    cells: placesOf(differingKeys(sheet().answer, answer)),
    links: links.map((mark) => [placesOf(endsOf(mark)), sheet().marks[mark]]).filter(([ends]) => ends.length === 2),
  };
}

const line = ([one, other], style) => shape("path", { class: style, d: `M${one.middle}L${other.middle}` });

function pendingShading() {
  const { cells, links } = changesSince(known.drawn.sheet ?? blankSheet());
  const drawn = (cell, token = sheet().answer[cell.key]) => [
    ...(tokenAt(cell) ? [] : [area(cell, token === "#" ? "dark" : "blank", 0.97)]),
    ...(token === "+" ? [disc(cell, "", 3)] : []),
  ];
  return [
    ...cells.flatMap((cell) => drawn(cell)),
    ...links.flatMap(([ends, holds]) => (holds ? line(ends, "link") : [])),
  ];
}

function solvingAids() {
  const { cells, links } = changesSince(sheet().trials[0] ?? sheet());
  const notes = notesOfMarks();
  return [
    ...placesOf(Object.keys(sheet().dimmed), kind().places).map((place) => area(place, "dimmed", 0.9)),
    ...cells.map((cell) => area(cell, "trial", 0.8)),
    ...links.map(([ends]) => line(ends, "trial on-edge")),
    ...placesOf(Object.keys(notes)).map((cell) => {
      const { words, isOnTrial } = notes[cell.key];
      return text(cell, isOnTrial ? "token on-trial" : "token", words, [0, -13]);
    }),
  ];
}

function settingAids() {
  const { layer, places } = kind();
  const givenWhite = inAllGrids(gridsOf(puzzle()).flatMap(Object.keys)).filter((cell) => clueAt(cell) === "+");
  const values = inAllGrids(Object.keys((layer && get(puzzle().layers, layer)) || {}), places);
  return [
    // A given dot would look like a forced one.
    ...givenWhite.map((cell) => disc(cell, "ring", 7)),
    ...values.map((place) => text(place, "token", tokenAt(place), [10, -11])),
    ...(kind().path ? pathAids() : []),
  ];
}

function symmetryGuides() {
  const { twins } = known.about;
  const pairs = Object.entries(twins).map((pair) => placesOf(pair));
  const whole = pairs.filter((pair) => pair.length === 2);
  const isClue = (cell) => Boolean(clueAt(cell)) && !GIVENS.has(clueAt(cell));
  const axis = ([one, other]) => {
    const [x, y] = [0, 1].map((index) => (one.middle[index] + other.middle[index]) / 2);
    const d = view.symmetry === "mirror" ? `M${x} 0V${pictureBox[3]}` : `M${x - 13} ${y}h26M${x} ${y - 13}v26`;
    return shape("path", { class: "axis", d });
  };
  return [
    ...[...new Map(whole.map((pair) => [pair[0].grid, pair])).values()].map(axis),
    ...whole.filter(([one, other]) => isClue(one) && !isClue(other)).map(([, other]) => disc(other, "lacking", 11)),
    ...placesOf([twins[cursor().key]]).map((twin) => area(twin, "twin", 0.86)),
  ];
}

function describe(place) {
  const token = tokenAt(place);
  const what = ((!kind().layer || !token) && get(MEANINGS, token)) || token;
  const states = isShading() ? [COLOURS[sheet().answer[place.key]], sheet().dimmed[place.key] && "dimmed"] : [];
  setText("position", `${place.name}: ${[what, ...states].filter(Boolean).join(", ")}`);
}

subscribe(() => {
  if (shownSvg !== (known.drawn?.svg ?? "")) showPicture();
  // A setter has the parameters in their fields.
  $("caption").hidden = !(isShading() && known.drawn?.caption);
  setText("caption", known.drawn?.caption ?? "");
  if (!(isDescribed() && known.drawn)) return $("overlay").replaceChildren();
  const { places } = kind();
  const extent = JSON.stringify([known.board.key, places, pictureBox]);
  if (framed !== extent) frame(known.board.bounds(places, pictureBox));
  framed = extent;
  const [place, isOnEdges] = [cursor(), places[0] !== "cells"];
  $("overlay").replaceChildren(
    ...pendingClues(),
    ...known.board.all(places.slice(1)).map((each) => area(each, "margin", 0.8)),
    ...(isShading() ? [...pendingShading(), ...solvingAids()] : symmetryGuides()),
    ...settingAids(),
    ...["cursor-halo", "cursor"].map((style) => area(place, style, isOnEdges ? 0.5 : 1)),
  );
  if (hasChanged("cursor", view.cursor) && $("board").matches(":focus:not(:active)")) {
    $("overlay").lastChild.scrollIntoView({ block: "nearest", inline: "nearest" });
  }
  describe(place);
});
