"use strict";

const DATA = JSON.parse(document.getElementById("data").textContent);
const MAIN = document.querySelector("main");
const COLOURS = ["#0b63ce", "#6b7280", "#d9730d", "#1a8f5c", "#9b51c9", "#c9372c", "#0e9bb0", "#a07b10", "#d4569b"];

/** An element. Children that are strings become text, never markup; null and false are left out. */
function el(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.flat().filter((child) => child != null && child !== false));
  return element;
}

function table(heads, rows) {
  const row = (tag) => (cells) => el("tr", {}, cells.map((cell) => el(tag, {}, cell)));
  const parts = [el("thead", {}, row("th")(heads)), el("tbody", {}, rows.map(row("td")))];
  return el("div", { className: "scroll" }, el("table", {}, parts));
}

/** Plotly reads a little HTML in its labels, so every name from the data goes through this first. */
function label(text) {
  return String(text).replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}

/** Draw a chart under a heading, at the end of `parent`, which must be on the page already. */
function chart(parent, heading, traces, layout = {}) {
  const plot = el("div", { className: "plot" });
  parent.append(el("figure", {}, el("h3", {}, heading), plot));
  const axis = { automargin: true, gridcolor: "#eceff3", zeroline: false };
  const defaults = {
    colorway: COLOURS,
    font: { family: getComputedStyle(document.body).fontFamily, size: 12 },
    margin: { t: 8, r: 16, b: 44, l: 52 },
  };
  const axes = { xaxis: { ...axis, ...layout.xaxis }, yaxis: { ...axis, ...layout.yaxis } };
  Plotly.newPlot(plot, traces, { ...defaults, ...layout, ...axes }, { displayModeBar: false });
  // Its width changes with the window, and when a later chart joins its row.
  new ResizeObserver(() => plot.offsetParent && Plotly.Plots.resize(plot)).observe(plot);
  return plot;
}
