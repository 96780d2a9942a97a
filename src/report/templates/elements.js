"use strict";
// Strings become text nodes and never markup, so a name from a user's file stays text.

function filled(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name, value);
    else node.setAttribute(name, value);
  }
  for (const child of children.flat(Infinity)) {
    if (child !== null && child !== undefined && child !== false) node.append(child);
  }
  return node;
}

const html = (tag, attributes = {}, ...children) => filled(document.createElement(tag), attributes, children);
const svg = (tag, attributes = {}, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

const section = (title, ...children) => html("section", {}, html("h2", {}, title), children);
const hint = (...children) => html("p", { class: "hint" }, children);
const label = (x, y, text, attributes = {}) => svg("text", { x, y, ...attributes }, String(text));
const picture = (width, height, ...children) => html("div", { class: "wide" }, svg("svg", { width, height }, children));
const key = (colour, name) => [html("span", { class: "key", style: `background: ${colour}` }), name];
const shortened = (text, most) => (text.length > most ? text.slice(0, most - 1) + "…" : text);
const percent = (share) => `${(Math.floor(share * 1e4 + 1e-9) / 100).toFixed(2)}%`;

function figure(value) {
  if (Number.isSafeInteger(value)) return value.toLocaleString("en");
  const size = Math.abs(value);
  if (size >= 100 && size < 1e9) return Math.round(value).toLocaleString("en");
  return size < 1e-3 || size >= 1e6 ? value.toExponential(2) : String(Number(value.toPrecision(3)));
}

function table(headings, rows) {
  const kind = (column) => (rows.some((row) => typeof row[column] === "number") ? { class: "number" } : {});
  const kinds = headings.map((_, column) => kind(column));
  const cell = (value, column) => html("td", kinds[column], typeof value === "number" ? figure(value) : value);
  const head = html("tr", {}, headings.map((heading, column) => html("th", kinds[column], heading)));
  return html("div", { class: rows.length > 40 ? "wide tall" : "wide" }, html("table", {}, head, rows.map((row) => html("tr", {}, row.map(cell)))));
}
